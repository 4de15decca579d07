import { existsSync } from 'node:fs';
import {
  MAX_FILE_BYTES,
  parseReplay,
  Playback,
  ReplayError,
  UnknownGameError,
  writeReplay,
} from '#engine';
import type { GameDefinition, PlayableReplay } from '#engine';
import { definitions } from '#games/index';
import { readLink, requireReplay } from '#links/challenge';
import { holdsLink } from '#links/fragment';
import { readText } from './files.ts';
import { UsageError } from './usage-error.ts';

const SHOWN_LENGTH = 60;
const OWN_GAME_ADVICE = ' If the game is your own, name its module with --game.';

/** Whether the argument is a link rather than a path. The run is in the link, so nothing is fetched. */
export function isLink(source: string): boolean {
  return (/^https?:\/\//i.test(source) || holdsLink(source)) && !existsSync(source);
}

/** What messages call the source: a file's path, or the start of a link. */
export function nameOf(source: string): string {
  return isLink(source) && source.length > SHOWN_LENGTH
    ? `${source.slice(0, SHOWN_LENGTH)}…`
    : source;
}

/**
 * Reads a replay file, a challenge link or a file that holds a link, and plays the run to its end.
 * Throws an error that names the source if any of that fails.
 */
export function verifyFile(source: string, customGame?: readonly GameDefinition[]): PlayableReplay {
  const known = customGame ?? definitions;
  try {
    const text = isLink(source) ? source : readText(source, 'replay', MAX_FILE_BYTES);
    const isChallenge = isLink(source) || holdsLink(text);
    const replayText = isChallenge ? writeReplay(requireReplay(readLink(text, known))) : text;
    const playable = parseReplay(replayText, known);
    new Playback(playable).playTo(Infinity);
    return playable;
  } catch (cause) {
    if (!(cause instanceof ReplayError)) throw cause;
    const advice = cause instanceof UnknownGameError && !customGame ? OWN_GAME_ADVICE : '';
    throw new Error(`${nameOf(source)}: ${cause.message}${advice}`, { cause });
  }
}

export function requireTick({ replay: { ticks } }: PlayableReplay, tick: number): number {
  if (tick > ticks)
    throw new UsageError(`--tick must be at most ${ticks}, the replay's last tick.`);
  return tick;
}
