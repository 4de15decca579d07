import bronze from '#assets/overdrive/medal-bronze.svg?no-inline';
import gold from '#assets/overdrive/medal-gold.svg?no-inline';
import silver from '#assets/overdrive/medal-silver.svg?no-inline';
import type { Result } from '#storage/results';
import { MEDALS, type Medal, type Medals } from '../medal-grades.ts';
import type { Manifest } from '../manifest.ts';
import { el, type Child } from './dom.ts';
import { capitalise, formatNumber } from './format.ts';

export const MEDAL_PICTURES: Readonly<Record<Medal, string>> = { bronze, silver, gold };

/** The parts of a result that decide its medal. */
export type Outcome = Pick<Result, 'rulesVersion' | 'options' | 'stats'>;

/** The value that medals are compared with: the game's first ranking stat. */
export function rankingValueOf({ rankBy }: Manifest, { stats }: Outcome): number {
  return stats[rankBy[0]] ?? 0;
}

/** What each medal takes, under the outcome's own rules version and options. */
export function medalsOf({ medals }: Manifest, outcome: Outcome): Medals | undefined {
  return medals?.(outcome.options, outcome.rulesVersion ?? 1);
}

export function medalFor(manifest: Manifest, outcome: Outcome): Medal | undefined {
  const [medals, value] = [medalsOf(manifest, outcome), rankingValueOf(manifest, outcome)];
  const forWinning = outcome.stats.won ? medals?.forAWin : undefined;
  return medals && MEDALS.findLast((medal) => medal === forWinning || value >= medals[medal]);
}

/** How many of the medals the outcome wins, from 0 to 3. */
export function medalCount(manifest: Manifest, outcome: Outcome): number {
  const medal = medalFor(manifest, outcome);
  return medal ? MEDALS.indexOf(medal) + 1 : 0;
}

/** As in "340 short of gold" or "2 levels short of silver". Undefined once gold is won. */
export function describeNextMedal(manifest: Manifest, outcome: Outcome): string | undefined {
  const [medals, next] = [medalsOf(manifest, outcome), MEDALS.at(medalCount(manifest, outcome))];
  if (!medals || !next) return undefined;
  const [gap, stat] = [medals[next] - rankingValueOf(manifest, outcome), manifest.rankBy[0]];
  const unit = stat === 'score' ? '' : ` ${stat}${gap === 1 ? '' : 's'}`;
  return `${formatNumber(gap)}${unit} short of ${next}`;
}

export function medalIcon(medal: Medal, alt = `${capitalise(medal)} medal`): HTMLElement {
  return el('img', { src: MEDAL_PICTURES[medal], alt, class: 'medal', draggable: 'false' });
}

/** The icon of the best medal that the outcome wins, if any. */
export function medalWon(manifest: Manifest, outcome: Outcome): HTMLElement | undefined {
  const medal = medalFor(manifest, outcome);
  return medal && medalIcon(medal);
}

/** The icon of the medal that the outcome wins, if any, and then its score. */
export function medalAndScore(manifest: Manifest, outcome: Outcome, prefix = ''): Child {
  return [medalWon(manifest, outcome), ` ${prefix}${formatNumber(outcome.stats.score)}`];
}
