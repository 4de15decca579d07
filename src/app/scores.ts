import { ArcadeError, parseReplay, unlessThrows, writeReplay } from '#engine';
import type { PlayableReplay, Replay, Run, Simulation } from '#engine';
import { dailySeed } from '#storage/daily';
import { pack, unpack, type Packed } from '#storage/packing';
import type { Records } from '#storage/records';
import { isFurther, type Leaderboard, type Result, type SavedBuild } from '#storage/results';
import type { SavedRun } from '#storage/saved-run';
import { pilotIn } from '#view/ui/results';
import type { PlaySession } from './play-session.ts';

/** How long a screen waits for the database, so that a broken database can't block it. */
const DATABASE_WAIT_MS = 1000;

/** Saves the results of play sessions to `Records`, and reads them back. */
export class Scores {
  /** The runs that were recorded as finished, or tampered with. */
  private readonly neverSavedAgain = new WeakSet<PlaySession>();
  private readonly lastSaves = new WeakMap<PlaySession, { tick: number; result: Result }>();

  /** `onSave` is called for each copy of a run that is saved, finished or not. */
  constructor(
    readonly records: Records,
    private readonly onSave: (result: Result) => void,
  ) {}

  /** The best result on today's daily seed. Undefined if `seed` is given and is not today's. */
  todaysBest(leaderboard: Leaderboard, seed?: number): Result | undefined {
    const today = dailySeed();
    return (seed ?? today) === today ? this.records.bestOnSeed(leaderboard, today) : undefined;
  }

  /** The unfinished runs that wait under Continue, the latest first. */
  unfinished(game?: string): Result[] {
    const results = this.records.current().filter((one) => one.unfinished);
    return results.filter((one) => (game ?? one.game) === one.game).sort((a, b) => b.date - a.date);
  }

  /** As `Records.refresh`, but it doesn't wait long. */
  async refresh(seeds?: readonly number[]): Promise<void> {
    const timeout = new Promise((resolve) => setTimeout(resolve, DATABASE_WAIT_MS));
    await Promise.race([this.records.refresh(seeds), timeout]);
  }

  /** The latest copy of an unfinished run. Another tab may have played it further. */
  async findUnfinished(id: string): Promise<Result | undefined> {
    await this.refresh();
    return this.unfinished().find((one) => one.id === id);
  }

  /** Throws an `ArcadeError` if the replay is missing or damaged, or the database can't be read. */
  async replayOf(result: Result): Promise<Replay> {
    return this.readReplay(result, (await this.records.replaysOf(result)).replay);
  }

  readReplay({ assisted }: Result, packed: Packed | undefined): Replay {
    if (!packed) throw new ArcadeError('Its replay is no longer stored.');
    const { replay } = parseReplay(unpack(packed), this.records.games.versions);
    // Earlier releases stored `assisted` only on the result, not in the replay.
    return assisted ? { ...replay, assisted } : replay;
  }

  /** Saves a run so that it can be continued. Pass `simulation` to save a rebuilt copy instead. */
  checkpoint(play: PlaySession, simulation = play.simulation): void {
    // Saving an unchanged run again could bring back one that another tab has since finished.
    if (!this.shouldSave(play) || this.lastSaves.get(play)?.tick === simulation.world.tick) return;
    const run = savedRunOf(play, simulation);
    this.lastSaves.set(play, { tick: simulation.world.tick, result: run.result });
    this.keep(run);
  }

  /** For a run that was edited, rewound or slowed, the result saved just before that happened. */
  partBeforeTampering(play: PlaySession): Result | undefined {
    return this.lastSaves.get(play)?.result;
  }

  /** Records a run as finished. Quitting or restarting does this too, so no score is lost. */
  finish(play: PlaySession): void {
    if (!this.shouldSave(play)) return;
    this.neverSavedAgain.add(play);
    const { result, replay } = savedRunOf(play, play.simulation);
    this.keep({ result: { ...result, unfinished: undefined }, replay });
  }

  /** Records an unfinished run as finished, with its score so far and its replay. */
  async end(id: string): Promise<void> {
    const result = await this.findUnfinished(id);
    if (result) this.keep({ result: { ...result, unfinished: undefined } });
  }

  /** Whether another tab has saved a copy of this run that got further. */
  wentFurtherElsewhere(play: PlaySession): boolean {
    const own = resultOf(play, play.simulation);
    const copy = this.records.current().find(({ id }) => id === play.id);
    return copy !== undefined && isFurther({ ...copy, date: own.date }, own, this.records.games);
  }

  private shouldSave(play: PlaySession): boolean {
    // A tampered run never counts again, even if the change is undone.
    if (play.isTampered) this.neverSavedAgain.add(play);
    return (
      !this.neverSavedAgain.has(play) &&
      !play.manifest.rules.isTool &&
      play.simulation.world.tick > 0
    );
  }

  private keep(run: SavedRun): void {
    const { result } = run;
    const { challenger: _challenger, moreRivals: _more, missions: _missions, ...final } = result;
    void this.records.keep(result.unfinished ? run : { ...run, result: final });
    this.onSave(result);
  }
}

/** The run's replay file, or undefined if the run was edited or is too long for a replay. */
export function replayText({ run }: Simulation): string | undefined {
  return unlessThrows(() => run.replay(), ArcadeError);
}

function savedRunOf(play: PlaySession, live: Simulation): SavedRun {
  const simulation = endOfDyingRun(live) ?? live;
  const result = resultOf(play, simulation);
  const text = replayText(simulation);
  return {
    result,
    replay: text === undefined ? undefined : pack(text),
    rival: result.unfinished && packedRival(play.setup.ghost),
  };
}

const packedRivals = new WeakMap<PlayableReplay, Packed>();

function packedRival(rival: PlayableReplay | undefined): Packed | undefined {
  if (rival && !packedRivals.has(rival)) packedRivals.set(rival, pack(writeReplay(rival.replay)));
  return rival && packedRivals.get(rival);
}

/** If the player has just lost the last life, plays a clone on to game over and returns it. */
function endOfDyingRun(live: Simulation): Simulation | undefined {
  if (live.world.status !== 'dying') return undefined;
  const clone = live.clone();
  const status = (): string => clone.world.status;
  while (status() === 'dying') clone.step();
  return status() === 'over' ? clone : undefined;
}

export function resultOf(play: PlaySession, { world, recording, run }: Simulation): Result {
  const { rankBy, remembers = [] } = play.manifest;
  // An earlier rules version may lack a stat that a later one has.
  const kept = [...rankBy, ...remembers].filter((stat) => world.stats[stat] !== undefined);
  const { plan, ghost } = play.setup;
  const [challenger, ...moreRivals] = plan?.rivals ?? [];
  const isFixed = plan?.seed !== undefined || ghost !== undefined;
  return {
    id: play.id,
    ...play.leaderboard,
    seed: world.seed,
    date: Date.now(),
    stats: Object.fromEntries(kept.map((stat) => [stat, Number(world.stats[stat])])),
    ticks: world.tick,
    course: plan?.isDaily ? 'daily' : plan?.ghost ? 'race' : isFixed ? 'fixed' : undefined,
    late: plan?.earlierDay === undefined ? undefined : true,
    ...(pilotIn(play.manifest, world.options) && buildsIn(run)),
    assisted: recording.isAssisted || undefined,
    unfinished: world.status !== 'over' || undefined,
    challenger: challenger && {
      name: challenger.name,
      score: challenger.score,
      assisted: challenger.assisted,
    },
    moreRivals: moreRivals.length > 0 ? moreRivals.flatMap(({ id }) => id ?? []) : undefined,
    missions: { ...play.setup.missionCounter.bests },
  };
}

function buildsIn(run: Run): SavedBuild & Pick<Result, 'partner'> {
  const players = run.state().entities.filter(({ kind }) => kind === 'player');
  const [first, partner] = players.map(({ build = '', evolutions }) => ({
    build: String(build),
    evolutions: evolutions ? String(evolutions).split(',') : undefined,
  }));
  return { ...first, partner };
}
