import type { Arcade } from '../../src/app/arcade.ts';
import { continueRun } from '../../src/app/runs.ts';
import type { Result } from '../../src/storage/results.ts';
import type { Presentation } from '../../src/view/presentation.ts';
import { button, el } from '../../src/view/ui/dom.ts';
import { formatNumber } from '../../src/view/ui/format.ts';
import { describeResult } from '../../src/view/ui/results.ts';

/** Continue, for a run that was left, and the one way to end it without playing on. */
export function waitingRun(
  arcade: Arcade,
  presentation: Presentation,
  result: Result,
  label = 'Continue',
): HTMLElement {
  const { route } = arcade.navigator;
  const end = async (): Promise<void> => {
    await arcade.data.scores.end(result.id);
    if (arcade.navigator.route === route) arcade.navigator.refresh();
  };
  const target = result.challenger ? `, to beat ${formatNumber(result.challenger.score)}` : '';
  const resume = button(
    el('span', {}, label, el('small', {}, ` ${describeResult(presentation, result)}${target}`)),
    () => continueRun(arcade, presentation, result.id),
    { class: 'button primary', 'data-default': true, name: `continue ${result.id}` },
  );
  const title = 'Count its score as it stands';
  const row = el(
    'div',
    { class: 'waiting' },
    resume,
    button('End run', () => void end(), { title }),
  );
  row.style.setProperty('--accent', presentation.accent);
  return row;
}
