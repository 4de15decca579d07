import bronze from '../../../assets/overdrive/medal-bronze.svg?no-inline';
import gold from '../../../assets/overdrive/medal-gold.svg?no-inline';
import silver from '../../../assets/overdrive/medal-silver.svg?no-inline';
import type { Medal, Medals } from '../presentation.ts';
import { el } from './dom.ts';
import { capitalise, formatNumber } from './format.ts';

/** The easiest first. */
export const MEDALS: readonly Medal[] = ['bronze', 'silver', 'gold'];

const ICONS: Readonly<Record<Medal, string>> = { bronze, silver, gold };

export function medalFor(medals: Medals, score: number): Medal | undefined {
  return MEDALS.findLast((medal) => score >= medals[medal]);
}

/** As in "340 short of gold". Undefined once gold is won. */
export function describeNextMedal(medals: Medals, score: number): string | undefined {
  const next = MEDALS.find((medal) => score < medals[medal]);
  return next && `${formatNumber(medals[next] - score)} short of ${next}`;
}

export function medalIcon(medal: Medal, alt = `${capitalise(medal)} medal`): HTMLElement {
  return el('img', { src: ICONS[medal], alt, class: 'medal', draggable: 'false' });
}

/** The icon of the best medal that a score wins, if it wins any. */
export function medalWon(medals: Medals, score: number): HTMLElement | undefined {
  const medal = medalFor(medals, score);
  return medal && medalIcon(medal);
}
