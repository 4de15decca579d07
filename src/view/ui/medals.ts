import bronze from '#assets/overdrive/medal-bronze.svg?no-inline';
import gold from '#assets/overdrive/medal-gold.svg?no-inline';
import silver from '#assets/overdrive/medal-silver.svg?no-inline';
import type { Options, Stats } from '#engine';
import { MEDALS, type Medal } from '../medal-grades.ts';
import type { Manifest } from '../manifest.ts';
import { el, type Child } from './dom.ts';
import { capitalise, formatNumber } from './format.ts';

export const MEDAL_PICTURES: Readonly<Record<Medal, string>> = { bronze, silver, gold };

/** A result, or a run's world. */
export interface Outcome {
  readonly options: Options;
  readonly stats: Readonly<Partial<Stats>>;
}

/** The value that medals are compared with: the game's first ranking stat. */
export function rankingValueOf({ rankBy }: Manifest, { stats }: Outcome): number {
  return Number(stats[rankBy[0]] ?? 0);
}

export function medalFor(manifest: Manifest, outcome: Outcome): Medal | undefined {
  const medals = manifest.medals?.(outcome.options);
  return medals && MEDALS.findLast((medal) => rankingValueOf(manifest, outcome) >= medals[medal]);
}

/** As in "340 short of gold" or "2 levels short of silver". Undefined once gold is won. */
export function describeNextMedal(manifest: Manifest, outcome: Outcome): string | undefined {
  const [medals, value] = [manifest.medals?.(outcome.options), rankingValueOf(manifest, outcome)];
  const next = medals && MEDALS.find((medal) => value < medals[medal]);
  if (!next) return undefined;
  const [gap, stat] = [medals[next] - value, manifest.rankBy[0]];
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
  return [medalWon(manifest, outcome), ` ${prefix}${formatNumber(Number(outcome.stats.score))}`];
}
