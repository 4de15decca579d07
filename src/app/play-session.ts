import { SeekablePlayback, type Inputs, type PlayableReplay, type Timeline } from '#engine';
import { randomUint32 } from '#storage/random';
import type { Challenger } from '#storage/results';
import type { Manifest, GameView } from '#view/manifest';
import type { Skin } from '#view/skins/table';
import { Session } from './session.ts';
import type { MissionCounter } from './mission-counter.ts';
import type { Course } from './url-parameters.ts';

/** How the player asked for the run, which Restart repeats. Anything left out comes from Settings. */
export interface RunPlan extends Course {
  /** Whether this is the daily run, whose seed is the date on which the run starts. */
  readonly isDaily?: boolean;
  /** With `isDaily`, the seed of an earlier date to play instead. It doesn't count for the streak. */
  readonly earlierDay?: number;
  /** 2 for a run for two, unless `options` say so already. */
  readonly playerCount?: number;
  /** The replay that a view draws as its ghost. With `rivals`, it is the first one's. */
  readonly ghost?: PlayableReplay;
  /** Who the run is against. A reply answers the first. */
  readonly rivals?: readonly Rival[];
}

export interface Rival extends Challenger {
  /** In `RivalStore`. */
  readonly id?: string;
  /** Missing if only the score is known, which then can't be checked. */
  readonly ghost?: PlayableReplay;
}

export interface PlaySetup {
  /** Set when a saved run is continued. */
  readonly id?: string;
  readonly plan?: RunPlan;
  /** The plan's ghost, or else the player's own best on the course. */
  readonly ghost?: PlayableReplay;
  /** After a restart, the previous run's result. When it is set, Get Ready can be skipped. */
  readonly lastResult?: string;
  /** Set if the dev server reloaded the code in mid-run, so that the rules may have changed. */
  readonly usedTools?: boolean;
  /** For a practice run, the tick that practice began from. */
  readonly practisedFrom?: number;
  readonly missionCounter: MissionCounter;
  /** The skins that the player owned as the run began. */
  readonly skinsAtStart: ReadonlySet<Skin>;
  /** The keys in the unlock store as the run began. */
  readonly unlocksAtStart: ReadonlySet<string>;
  /** The player's setting, which may change from one tick to the next. */
  readonly gameSpeed: () => number;
  /** Called just before an edit, rewind or slow-down, so that the run so far can be saved. */
  readonly beforeTampering: (play: PlaySession) => void;
}

/** An earlier run, played in a world of its own beside the live run. */
class Ghost extends SeekablePlayback {
  constructor(
    readonly playable: PlayableReplay,
    readonly name: string | undefined,
  ) {
    super(playable);
  }

  /** Plays up to `tick`. Only that tick's events go to `react`, as earlier ticks were never drawn. */
  catchUp(tick: number, react?: GameView['reactToGhost']): void {
    if (this.tick === tick) return;
    this.playTo(tick);
    if (this.tick < tick) return;
    const { events } = this.simulation.world;
    for (let i = 0; i < events.count; i++) react?.(events.at(i));
  }
}

/** A run that the player is playing. */
export class PlaySession extends Session {
  /** Identifies the run in storage, across tabs and in exports. */
  readonly id: string;
  /** The view gets the first of them. */
  readonly ghosts: readonly Ghost[];
  /** Ticks of Get Ready still to go. */
  readyTicksLeft: number;
  /** Whether the run was slowed, single-stepped or live-reloaded. Its inputs don't record that. */
  private usedTools: boolean;

  constructor(
    manifest: Manifest,
    timeline: Timeline,
    readonly setup: PlaySetup,
  ) {
    super(manifest, timeline);
    const { tick } = timeline;
    this.id = setup.id ?? randomUint32().toString(36) + randomUint32().toString(36);
    this.readyTicksLeft = tick === 0 ? (manifest.getReady?.ticks ?? 0) : 0;
    this.usedTools = setup.usedTools ?? false;
    const [first, ...others] = setup.plan?.rivals ?? [];
    this.ghosts = [{ ...first, ghost: setup.ghost }, ...others].flatMap(({ ghost, name }) =>
      ghost ? new Ghost(ghost, name) : [],
    );
    this.catchUpGhosts();
    this.simulation.beforeChange = () => this.saveBeforeTampering();
  }

  get isOver(): boolean {
    return this.simulation.world.status === 'over';
  }

  get isPractice(): boolean {
    return this.setup.practisedFrom !== undefined;
  }

  /** Whether the run was edited, rewound, slowed or is practice. Such a run sets no record. */
  override get isTampered(): boolean {
    return this.usedTools || this.isPractice || super.isTampered;
  }

  override get timeScale(): number {
    return super.timeScale * this.setup.gameSpeed();
  }

  override setSpeed(speed: number): void {
    if (speed < 1) this.saveBeforeTampering();
    super.setSpeed(speed);
    this.usedTools ||= speed < 1;
  }

  override stepOnce(input: Inputs): void {
    this.saveBeforeTampering();
    this.usedTools = true;
    super.stepOnce(input);
  }

  override seek(tick: number): void {
    this.saveBeforeTampering();
    super.seek(tick);
    this.catchUpGhosts();
  }

  countDown(frameMs: number): void {
    const ticks = this.clock.advance(frameMs, super.timeScale);
    this.readyTicksLeft = Math.max(0, this.readyTicksLeft - ticks);
  }

  protected step(input: Inputs | undefined): void {
    if (this.setup.gameSpeed() < 1) this.simulation.recording.isAssisted = true;
    this.simulation.step(input);
    this.catchUpGhosts(this.view?.reactToGhost);
  }

  private catchUpGhosts(react?: GameView['reactToGhost']): void {
    const { tick } = this.simulation.world;
    this.ghosts.forEach((ghost, i) => ghost.catchUp(tick, i === 0 ? react : undefined));
  }

  private saveBeforeTampering(): void {
    // The run can't be saved if an error interrupted its last tick.
    const isBetweenTicks = this.simulation.world.tick === this.timeline.tick;
    if (isBetweenTicks && !this.isTampered) this.setup.beforeTampering(this);
  }
}
