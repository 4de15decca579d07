import { clamp } from '../../src/engine/maths.ts';
import type { Medals } from '../../src/view/presentation.ts';
import { el } from '../../src/view/ui/dom.ts';
import { capitalise, formatNumber } from '../../src/view/ui/format.ts';
import { describeNextMedal, medalFor, medalIcon, MEDALS } from '../../src/view/ui/medals.ts';

/** The way from nothing to gold, filled as far as `score`. */
export function medalTrack(medals: Medals, score: number): HTMLElement {
  const legs = MEDALS.map((medal, i) => {
    const from = i > 0 ? medals[MEDALS[i - 1]] : 0;
    const share = clamp((score - from) / (medals[medal] - from), 0, 1);
    const leg = el(
      'li',
      { class: share === 1 && 'won' },
      medalIcon(medal, `${capitalise(medal)}, ${share === 1 ? 'won' : 'not won'}:`),
      el('span', {}, formatNumber(medals[medal])),
    );
    leg.style.setProperty('--share', String(share));
    return leg;
  });
  const won = medalFor(medals, score);
  return el(
    'div',
    { class: 'medal-track' },
    el(
      'p',
      {},
      el('strong', {}, won ? `${capitalise(won)} medal` : 'No medal yet'),
      el('span', {}, describeNextMedal(medals, score)),
    ),
    el('ul', {}, ...legs),
  );
}
