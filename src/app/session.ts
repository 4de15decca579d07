import type { Input } from '../engine/input.ts';
import type { Simulation } from '../engine/simulation.ts';
import type { GameView, Presentation, ViewFactory } from '../view/presentation.ts';
import { TickClock } from './tick-clock.ts';

/** A run as it is being played: the simulation, kept in time with the display. */
export class Session {
  /** Ticks of Get Ready still to go. */
  readyTicksLeft: number;
  /** Its place in the top ten, once it has ended and if it made one. */
  place: number | undefined;
  /** Whether its result has been handed to the records. */
  settled = false;
  /** Game time for each unit of real time: 0 holds the run still. Set it with `setSpeed`. */
  speed = 1;
  /** Whether it was slowed or single-stepped, which its inputs alone don't show. */
  private wasSlowed = false;
  /** Set once the stage is showing the run. */
  view: GameView | undefined;
  /** Lets the profiler time the view's drawing. */
  aroundDraw: ((draw: () => void) => void) | undefined;
  private readonly clock = new TickClock();

  constructor(
    readonly presentation: Presentation,
    readonly simulation: Simulation,
    readonly createView: ViewFactory,
    /** A player who restarts has seen Get Ready, and may skip it. */
    readonly isRestart: boolean,
  ) {
    this.readyTicksLeft = presentation.getReady?.ticks ?? 0;
  }

  get alpha(): number {
    // A held run is drawn exactly where its entities are.
    return this.speed === 0 ? 1 : this.clock.remainder;
  }

  get isOver(): boolean {
    return this.simulation.world.status === 'over';
  }

  /** A run that was tampered with sets no record. */
  get isTampered(): boolean {
    return this.wasSlowed || this.simulation.edited;
  }

  setSpeed(speed: number): void {
    this.speed = speed;
    if (speed > 0 && speed < 1) this.wasSlowed = true;
  }

  countDown(frameMs: number): void {
    const ticks = this.clock.advance(frameMs, this.speed);
    this.readyTicksLeft = Math.max(0, this.readyTicksLeft - ticks);
  }

  play(frameMs: number, readInput: () => Input): void {
    for (let due = this.clock.advance(frameMs, this.speed); due > 0; due--) this.tick(readInput());
  }

  /** Holds the run and advances it by one tick. */
  stepOnce(input: Input): void {
    this.speed = 0;
    this.wasSlowed = true;
    this.tick(input);
  }

  private tick(input: Input): void {
    if (this.isOver) return;
    const { events } = this.simulation.world;
    this.simulation.step(input);
    for (let i = 0; i < events.count; i++) this.view?.react(events.at(i));
  }
}
