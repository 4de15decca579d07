import type { Challenger } from '#storage/results';
import { el, paragraph, type Child } from '#view/ui/dom';
import { capitalise, formatNumber, joinPresent } from '#view/ui/format';

/** A rival's name, which is text from a stranger, and so can't turn the words around it. */
export const rivalName = (name: string, unnamed = 'A friend'): Child =>
  name ? el('bdi', {}, name) : unnamed;

/** As in "You beat Ana, 900 to 800." `unnamed` stands for a rival who gave no name. */
export function verdictLine(
  own: number,
  { name, score, assisted }: Challenger,
  { isChecked = true, unnamed = 'your rival' } = {},
): HTMLElement {
  const scores = `${formatNumber(Math.max(own, score))} to ${formatNumber(Math.min(own, score))}`;
  let verdict: Child = ['A dead heat with ', rivalName(name, unnamed)];
  if (own > score) verdict = ['You beat ', rivalName(name, unnamed)];
  if (own < score) verdict = [rivalName(name, capitalise(unnamed)), ' won'];
  const caveats = joinPresent([assisted && 'assisted', !isChecked && 'unchecked'], ', ');
  const details = `, ${scores}${caveats && ` (${caveats})`}.`;
  return paragraph({ class: 'lead race', 'data-won': own > score }, verdict, details);
}
