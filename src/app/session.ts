import type { Input } from '../engine/input.ts';
import type { Simulation } from '../engine/simulation.ts';
import type { World } from '../engine/world.ts';
import type { Board } from '../storage/results.ts';
import { legsOf, type GameView, type Presentation } from '../view/presentation.ts';
import { TickClock } from './tick-clock.ts';

/** A run kept in time with the display, as it is played or watched. */
export abstract class Session {
  abstract readonly simulation: Simulation;
  /** It waits before any later leg than this. */
  legsAtHand = Infinity;
  protected readonly clock = new TickClock();
  protected view: GameView | undefined;
  private worldInView: World | undefined;
  private currentSpeed = 1;

  constructor(readonly presentation: Presentation) {}

  abstract get isOver(): boolean;

  /** How its present leg is drawn, heard and steered. */
  get leg(): Presentation {
    return legsOf(this.presentation)[this.simulation.legNumber - 1];
  }

  get isWaitingForLeg(): boolean {
    return this.simulation.nextLegNumber > this.legsAtHand;
  }

  /** Whether anything but a player's own input, at its own pace, has shaped the run. */
  get isTampered(): boolean {
    return this.simulation.edited || this.simulation.restored;
  }

  /** The table that its result belongs to. */
  get board(): Board {
    const { definition, world } = this.simulation;
    return { game: definition.id, rulesVersion: definition.rulesVersion, options: world.options };
  }

  /** As the tools or the replay bar have set it: 0 holds the run still. */
  get speed(): number {
    return this.currentSpeed;
  }

  /** Game time for each unit of real time. */
  get pace(): number {
    return this.speed;
  }

  get alpha(): number {
    // A held run is drawn exactly where its entities are.
    return this.pace === 0 || this.isOver ? 1 : this.clock.remainder;
  }

  setSpeed(speed: number): void {
    this.currentSpeed = speed;
  }

  /** Each tick's events go to this view from now on, for as long as the leg lasts. */
  showIn(view: GameView | undefined): void {
    this.view = view;
    this.worldInView = this.simulation.world;
  }

  /** A replay brings its own inputs. */
  advance(frameMs: number, readInput?: () => Input): void {
    for (let due = this.clock.advance(frameMs, this.pace); due > 0; due--) this.tick(readInput?.());
  }

  /** Holds the run and advances it by one tick. */
  stepOnce(input: Input): void {
    this.setSpeed(0);
    this.tick(input);
  }

  protected abstract step(input: Input | undefined): void;

  private tick(input: Input | undefined): void {
    if (this.isOver || this.isWaitingForLeg) return;
    this.step(input);
    const { world } = this.simulation;
    if (world !== this.worldInView) return;
    const { events } = world;
    for (let i = 0; i < events.count; i++) this.view?.react(events.at(i));
  }
}
