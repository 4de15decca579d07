import { optionForSeat, type Options } from '#engine';
import { topTenOf, type Leaderboard, type Result } from '#storage/results';
import type { Pilot } from '../builds.ts';
import { gameInfoOf, type Manifest } from '../manifest.ts';
import { capitalise, formatNumber, joinPresent } from './format.ts';

/** As in "Level 3 · 2,480 points". */
export function describeResult({ rankBy }: Manifest, { stats, assisted }: Result): string {
  const describe = (stat: string): string =>
    stat === 'score' ? `${formatNumber(stats.score)} points` : `${capitalise(stat)} ${stats[stat]}`;
  return rankBy.map(describe).join(' · ') + (assisted ? ' (assisted)' : '');
}

/** Names a leaderboard by its options, as in "Hard" or "Owl, Heat 3, Glass". It may be empty. */
export function describeLeaderboard(manifest: Manifest, leaderboard: Leaderboard): string {
  const pilotAndHeat = describePilotAndHeat(manifest, leaderboard.options);
  return joinPresent([pilotAndHeat, describeApartFromPilotAndHeat(manifest, leaderboard)], ', ');
}

export function describeApartFromPilotAndHeat(
  manifest: Manifest,
  { rulesVersion, options }: Leaderboard,
): string {
  const isNewest = rulesVersion === gameInfoOf(manifest).rulesVersion;
  const names = Object.entries(options)
    .filter(([name]) => !manifest.builds || !['pilot', 'pilot2', 'heat'].includes(name))
    .map(([name, value]) => (name === 'players' ? 'Two players' : capitalise(String(value))));
  return joinPresent([...names, !isNewest && `Rules ${rulesVersion}`], ', ');
}

/** Names the top ten that a leaderboard's results are in. */
export function describeTopTen(manifest: Manifest, leaderboard: Leaderboard): string {
  return describeLeaderboard(manifest, topTenOf(leaderboard, manifest));
}

/** A seat's pilot. Undefined under rules that have none. */
export function pilotIn({ builds }: Manifest, options: Options, seat = 0): Pilot | undefined {
  return builds?.pilots.find(({ id }) => id === options[optionForSeat('pilot', seat)]);
}

/** A seat's pilot, unless that is the one that everyone starts with. */
export function unusualPilotIn(manifest: Manifest, options: Options, seat = 0): Pilot | undefined {
  const pilot = pilotIn(manifest, options, seat);
  return pilot === manifest.builds?.pilots[0] ? undefined : pilot;
}

export function heatIn({ builds }: Manifest, options: Options): number {
  return builds ? Number(options.heat ?? 0) : 0;
}

/** As in "Owl, Heat 3" or "Fox and Owl". It leaves out heat 0, and the first pilot if all are that. */
function describePilotAndHeat(manifest: Manifest, options: Options): string {
  const heat = heatIn(manifest, options);
  const isUnusual = [0, 1].some((seat) => unusualPilotIn(manifest, options, seat));
  const names = [0, 1].map((seat) => pilotIn(manifest, options, seat)?.name);
  return joinPresent([isUnusual && joinPresent(names, ' and '), heat > 0 && `Heat ${heat}`], ', ');
}

/** As in "Owl, Heat 3, Glass". It is empty if the run has none of them but the first pilot. */
export function describePilotHeatAndTwist(manifest: Manifest, options: Options): string {
  return joinPresent(
    [describePilotAndHeat(manifest, options), twistOf(manifest, options)?.name],
    ', ',
  );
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
  const name = describeTopTen(manifest, leaderboard);
  // Non-breaking spaces keep the result on one line.
  return `Best${name && ` on ${name}`}: ${describeResult(manifest, best).replace(/ (?!\()/g, '\u00a0')}`;
}
