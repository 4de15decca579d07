import { ArcadeError } from '../engine/errors.ts';
import { readReplay } from '../games/index.ts';
import { dailySeed } from '../storage/daily.ts';
import { Records, type Board, type Result } from '../storage/records.ts';
import type { Shelf } from '../storage/shelf.ts';
import type { Presentation } from '../view/presentation.ts';
import { boardOf, type Session } from './session.ts';

/** The records, in the terms of games and sessions. */
export class Scorebook {
  private readonly records: Records;

  constructor(shelf: Shelf) {
    this.records = new Records(shelf);
  }

  top(board: Board): Result[] {
    return this.records.top(board);
  }

  bestOnSeed(board: Board, seed: number): Result | undefined {
    return this.records.ranked(board).find((result) => result.seed === seed);
  }

  /** The best on today's daily seed. Given a run's `seed`, only if that is today's. */
  todaysBest(board: Board, seed?: number): Result | undefined {
    const today = dailySeed(Date.now());
    return (seed ?? today) === today ? this.bestOnSeed(board, today) : undefined;
  }

  replayOf(result: Result): string | undefined {
    return this.records.replayOf(result);
  }

  /** Runs that were left in the middle, the latest first. */
  unfinished(game: Presentation): Result[] {
    const results = this.records.all().filter((one) => one.game === game.id && one.unfinished);
    return results.sort((a, b) => b.date - a.date);
  }

  /** Saves a run in progress, so that it can be continued if the tab goes. */
  checkpoint(session: Session): void {
    if (session.settled || session.simulation.world.tick === 0) return;
    if (session.isTampered) return this.records.forget(session.id);
    this.records.keep({ ...resultOf(session), unfinished: true }, replayText(session));
  }

  /** Records the run as it stands. Quitting, restarting or a fault loses no score. */
  settle(session: Session): void {
    if (session.settled) return;
    session.settled = true;
    if (session.isTampered) return this.records.forget(session.id);
    session.place = this.finish(session.presentation, resultOf(session), replayText(session));
  }

  /** Moves an unfinished run over to the session that continues it. */
  handOver(result: Result, session: Session): void {
    session.isAssisted = result.assisted === true;
    this.checkpoint(session);
    if (this.isUnfinished(session.presentation, result)) this.records.forget(result.id);
  }

  /** Another tab may have finished it since it was read. */
  isUnfinished(game: Presentation, result: Result): boolean {
    return this.unfinished(game).some(({ id }) => id === result.id);
  }

  /** Unfinished runs that won't be continued count as they stand. */
  closeUnfinished(game: Presentation): void {
    for (const result of this.unfinished(game))
      this.finish(game, { ...result, unfinished: undefined });
  }

  private finish(game: Presentation, result: Result, replay?: string): number | undefined {
    if (result.stats.score > 0)
      return this.records.add(
        boardOf(game, result.rulesVersion ?? 1, result.options),
        result,
        replay,
      );
    this.records.forget(result.id);
    return undefined;
  }
}

/** Undefined for a run that was edited, outgrew the format or broke off in the middle of a tick. */
export function replayText({ simulation }: Session): string | undefined {
  try {
    const text = simulation.run.replay();
    readReplay(text);
    return text;
  } catch (error) {
    if (error instanceof ArcadeError) return undefined;
    throw error;
  }
}

function resultOf({
  id,
  isAssisted,
  presentation: game,
  simulation: { world, definition },
}: Session): Result {
  const kept = [...game.rankBy, ...(game.remembers ?? [])];
  return {
    id,
    game: game.id,
    rulesVersion: definition.rulesVersion,
    options: world.options,
    seed: world.seed,
    date: Date.now(),
    assisted: isAssisted || undefined,
    stats: Object.fromEntries(kept.map((stat) => [stat, Number(world.stats[stat])])),
  };
}
