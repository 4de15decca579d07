import type { GameEvent } from '../engine/events.ts';
import type { Input } from '../engine/input.ts';
import type { Simulation } from '../engine/simulation.ts';
import type { Presentation, ViewFactory } from '../view/presentation.ts';
import { TickClock } from './tick-clock.ts';

/** A run as it is being played: the simulation, kept in time with the display. */
export class Session {
  /** Ticks of Get Ready still to go. */
  readyTicksLeft: number;
  /** Its place in the top ten, once it has ended and if it made one. */
  place: number | undefined;
  /** Whether its result has been handed to the records. */
  settled = false;
  onEvent: (event: Readonly<GameEvent>) => void = () => {};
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
    return this.clock.remainder;
  }

  get isOver(): boolean {
    return this.simulation.world.status === 'over';
  }

  countDown(frameMs: number): void {
    this.readyTicksLeft = Math.max(0, this.readyTicksLeft - this.clock.advance(frameMs));
  }

  play(frameMs: number, readInput: () => Input): void {
    const { events } = this.simulation.world;
    for (let due = this.clock.advance(frameMs); due > 0 && !this.isOver; due--) {
      this.simulation.step(readInput());
      for (let i = 0; i < events.count; i++) this.onEvent(events.at(i));
    }
  }
}
