import { refuseNotANumber } from '#check/not-a-number';
import { SystemError } from '#engine';
import type { GameEvent, Inputs, Simulation, Timeline, World } from '#engine';
import type { Leaderboard } from '#storage/results';
import { legsOf, type GameView, type Manifest } from '#view/manifest';
import { TickClock } from './tick-clock.ts';

/** A run that is played or watched. It turns the display's frames into simulation ticks. */
export abstract class Session {
  readonly simulation: Simulation;
  /** Whether the workbench or the replay bar has paused the run. */
  isHeld = false;
  /** Set through `setSpeed` by the workbench or the replay bar. 1 is normal speed. */
  speed = 1;
  /** If set, an error in a system rewinds to the previous tick, holds the run and calls this. */
  onFault: ((error: SystemError) => void) | undefined;
  /** Set by a seek, so that the view is rebuilt. */
  hasJumped = false;
  /** How many legs have been downloaded. The run waits before any later one. */
  loadedLegCount = Infinity;
  protected readonly clock = new TickClock();
  protected view: GameView | undefined;
  private worldInView: World | undefined;
  private react: ((event: Readonly<GameEvent>) => void) | undefined;

  constructor(
    readonly manifest: Manifest,
    readonly timeline: Timeline,
  ) {
    this.simulation = timeline.simulation;
  }

  abstract get isOver(): boolean;

  /** The manifest of the present leg, which says how the leg is drawn, heard and steered. */
  get leg(): Manifest {
    return legsOf(this.manifest)[this.simulation.legNumber - 1];
  }

  get isWaitingForLeg(): boolean {
    return this.simulation.nextLegNumber > this.loadedLegCount;
  }

  /** Whether the run was edited or rewound in the workbench. */
  get isTampered(): boolean {
    return this.simulation.edited || this.simulation.restored;
  }

  /** The leaderboard that the run's result belongs on. */
  get leaderboard(): Leaderboard {
    const { definition, world } = this.simulation;
    return { game: definition.id, rulesVersion: definition.rulesVersion, options: world.options };
  }

  /** The furthest tick that `seek` can go to. */
  get lastTick(): number {
    return this.timeline.lastTick;
  }

  /** Game seconds per real second. */
  get timeScale(): number {
    return this.isHeld ? 0 : this.speed;
  }

  /** How far to draw entities from their previous position to their present one, from 0 to 1. */
  get alpha(): number {
    // A held run is drawn exactly where its entities are.
    return this.timeScale === 0 || this.isOver ? 1 : this.clock.remainder;
  }

  setSpeed(speed: number): void {
    this.speed = speed;
  }

  /** Each tick's events go to `react` from now on, for as long as the leg lasts. */
  showIn(view: GameView | undefined, react?: Session['react']): void {
    this.react = react;
    this.view = view;
    this.worldInView = this.simulation.world;
  }

  /** Runs the ticks that are due. A replay needs no `readInput`. */
  advance(frameMs: number, readInput?: () => Inputs): void {
    let due = this.clock.advance(frameMs, this.timeScale);
    for (; due > 0 && !this.isHeld; due--) this.tick(readInput?.());
  }

  /** Holds the run and advances one tick. After a rewind, the recorded input is used, not `input`. */
  stepOnce(input: Inputs): void {
    const { tick, lastTick } = this.timeline;
    this.isHeld = true;
    if (tick < lastTick) this.seek(tick + 1);
    else this.tick(input);
  }

  /** Goes to `tick`, or to the nearest tick that the timeline has. */
  seek(tick: number): void {
    this.timeline.seek(tick);
    this.hasJumped = true;
  }

  protected abstract step(input: Inputs | undefined): void;

  private tick(input: Inputs | undefined): void {
    if (this.isOver || this.isWaitingForLeg) return;
    try {
      this.step(input);
      if (import.meta.env.DEV) refuseNotANumber(this.timeline);
    } catch (error) {
      if (!this.onFault || !(error instanceof SystemError)) throw error;
      this.isHeld = true;
      this.seek(this.timeline.tick);
      return this.onFault(error);
    }
    const { world } = this.simulation;
    if (world !== this.worldInView) return;
    const { events } = world;
    for (let i = 0; i < events.count; i++) this.react?.(events.at(i));
  }
}
