import { clamp } from '#engine';
import { MEDALS } from '#view/medal-grades';
import type { Manifest } from '#view/manifest';
import { div, el, paragraph, span } from '#view/ui/dom';
import { capitalise, formatNumber } from '#view/ui/format';
import {
  describeNextMedal,
  medalCount,
  medalFor,
  medalIcon,
  medalsOf,
  rankingValueOf,
  type Outcome,
} from '#view/ui/medals';

/** A progress bar with a segment for each medal, filled as far as `outcome` reached. */
export function medalTrack(manifest: Manifest, outcome: Outcome): HTMLElement | undefined {
  const medals = medalsOf(manifest, outcome);
  if (!medals) return undefined;
  const [stat] = manifest.rankBy;
  const unit = stat === 'score' ? '' : `${capitalise(stat)} `;
  const reached = rankingValueOf(manifest, outcome);
  const segments = MEDALS.map((medal, i) => {
    const from = i > 0 ? medals[MEDALS[i - 1]] : 0;
    // A win may earn a medal that its score falls short of.
    const fraction =
      i < medalCount(manifest, outcome)
        ? 1
        : clamp((reached - from) / (medals[medal] - from), 0, 1);
    return el(
      'li',
      { class: fraction === 1 && 'won', '--share': fraction },
      medalIcon(medal, `${capitalise(medal)}, ${fraction === 1 ? 'won' : 'not won'}:`),
      el('span', {}, unit + formatNumber(medals[medal])),
    );
  });
  const won = medalFor(manifest, outcome);
  const verdict = el('strong', {}, won ? `${capitalise(won)} medal` : 'No medal yet');
  // Before there is any score, the track itself says what bronze takes.
  const next = reached > 0 && span({}, describeNextMedal(manifest, outcome));
  const caption = paragraph({}, verdict, next);
  return div('medal-track', caption, el('ul', {}, segments));
}
