import type { Input } from '../engine/input.ts';
import type { PlayableReplay } from '../engine/replay/parse.ts';
import type { Playback } from '../engine/replay/playback.ts';
import type { Simulation } from '../engine/simulation.ts';
import type { Options } from '../engine/options.ts';
import type { Board } from '../storage/records.ts';
import type { GameView, Presentation } from '../view/presentation.ts';
import type { Ghost } from './ghost.ts';
import { TickClock } from './tick-clock.ts';

/** What the player asked for, which Restart asks for again. The rest comes from the settings. */
export interface RunPlan {
  readonly rulesVersion?: number;
  readonly seed?: number;
  readonly options?: Options;
  readonly ghost?: PlayableReplay;
}

export interface SessionSetup {
  readonly plan?: RunPlan;
  /** A player who restarts has seen Get Ready, and may skip it. */
  readonly isRestart?: boolean;
  readonly ghost?: Ghost;
  /** Set for a replay that is being watched. */
  readonly playback?: Playback;
  /** The finished run to go back to after watching. */
  readonly returnTo?: Session;
}

export function boardOf(
  { id, rankBy }: Presentation,
  rulesVersion: number,
  options: Options,
): Board {
  return { game: id, rulesVersion, options, rankBy };
}

export function randomWord(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}

/** A run as it is being played or watched: the simulation, kept in time with the display. */
export class Session {
  /** Names its result and its replay in storage. */
  readonly id = randomWord().toString(36) + randomWord().toString(36);
  /** Ticks of Get Ready still to go. */
  readyTicksLeft: number;
  /** Its place in the top ten, once it has ended and if it made one. */
  place: number | undefined;
  /** Whether the records are done with it. */
  settled: boolean;
  /** Game time for each unit of real time: 0 holds the run still. Set it with `setSpeed`. */
  speed = 1;
  /** Whether it was slowed, single-stepped or given new code, which its inputs don't show. */
  wasHelped = false;
  /** Whether any of it was played at a slower game speed. Its result counts, with a mark. */
  isAssisted = false;
  /** Set once the stage is showing the run. */
  view: GameView | undefined;
  /** Lets the profiler time the view's drawing. */
  aroundDraw: ((draw: () => void) => void) | undefined;
  private gameSpeed = 1;
  private readonly clock = new TickClock();

  constructor(
    readonly presentation: Presentation,
    readonly simulation: Simulation,
    readonly setup: SessionSetup = {},
  ) {
    const isNew = simulation.world.tick === 0 && !setup.playback;
    this.readyTicksLeft = isNew ? (presentation.getReady?.ticks ?? 0) : 0;
    this.settled = setup.playback !== undefined || presentation.isTool === true;
    setup.ghost?.catchUp(simulation.world.tick);
  }

  /** The table that its result belongs to. */
  get board(): Board {
    const { definition, world } = this.simulation;
    return boardOf(this.presentation, definition.rulesVersion, world.options);
  }

  get alpha(): number {
    // A held run is drawn exactly where its entities are.
    return this.speed === 0 || this.isOver ? 1 : this.clock.remainder;
  }

  get isOver(): boolean {
    return this.setup.playback?.isFinished || this.simulation.world.status === 'over';
  }

  /** A run that was tampered with sets no record. */
  get isTampered(): boolean {
    return this.wasHelped || this.simulation.edited || this.simulation.restored;
  }

  /** `speed`, slowed further by the player's setting. */
  get pace(): number {
    return this.speed * this.gameSpeed;
  }

  assist(gameSpeed: number): void {
    this.gameSpeed = gameSpeed;
    this.isAssisted ||= gameSpeed < 1;
  }

  setSpeed(speed: number): void {
    this.speed = speed;
    if (speed > 0 && speed < 1) this.wasHelped = true;
  }

  countDown(frameMs: number): void {
    const ticks = this.clock.advance(frameMs, this.speed);
    this.readyTicksLeft = Math.max(0, this.readyTicksLeft - ticks);
  }

  /** A replay brings its own inputs. */
  play(frameMs: number, readInput?: () => Input): void {
    for (let due = this.clock.advance(frameMs, this.pace); due > 0; due--) this.tick(readInput?.());
  }

  /** Holds the run and advances it by one tick. */
  stepOnce(input: Input): void {
    this.speed = 0;
    this.wasHelped = true;
    this.tick(input);
  }

  private tick(input: Input | undefined): void {
    if (this.isOver) return;
    const { playback, ghost } = this.setup;
    const { world } = this.simulation;
    if (playback) playback.step();
    else this.simulation.step(input);
    for (let i = 0; i < world.events.count; i++) this.view?.react(world.events.at(i));
    ghost?.catchUp(world.tick, this.view?.reactToGhost);
  }
}
