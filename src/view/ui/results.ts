import type { Options } from '#engine';
import type { Leaderboard, Result } from '#storage/results';
import { gameInfoOf, type Manifest } from '../manifest.ts';
import { capitalise, formatNumber, joinPresent } from './format.ts';

/** As in "Level 3 · 2,480 points". */
export function describeResult({ rankBy }: Manifest, { stats, assisted }: Result): string {
  const describe = (stat: string): string =>
    stat === 'score' ? `${formatNumber(stats.score)} points` : `${capitalise(stat)} ${stats[stat]}`;
  return rankBy.map(describe).join(' · ') + (assisted ? ' (assisted)' : '');
}

/** Names a leaderboard by its options, as in "Hard". Empty if the game has only one. */
export function describeLeaderboard(manifest: Manifest, leaderboard: Leaderboard): string {
  const { rulesVersion, options } = leaderboard;
  const isNewest = rulesVersion === gameInfoOf(manifest).rulesVersion;
  const names = Object.values(options).map((value) => capitalise(String(value)));
  return joinPresent([...names, !isNewest && `Rules ${rulesVersion}`], ', ');
}

/** A change to the rules that varies a daily run. */
type Twist = { name: string; text: string };

export function twistOf({ twists }: Manifest, options: Options): Twist | undefined {
  const name = Object.values(options)
    .map(String)
    .find((choice) => twists && Object.hasOwn(twists, choice));
  return twists && name ? { name: capitalise(name), text: twists[name] } : undefined;
}

/** As in "Best on Hard: Level 3 · 2,480 points". */
export function describeBest(manifest: Manifest, leaderboard: Leaderboard, best: Result): string {
  const name = describeLeaderboard(manifest, leaderboard);
  // Non-breaking spaces keep the result on one line.
  return `Best${name && ` on ${name}`}: ${describeResult(manifest, best).replace(/ (?!\()/g, '\u00a0')}`;
}
