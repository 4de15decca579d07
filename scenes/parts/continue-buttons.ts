import type { Arcade } from '#app/arcade';
import { continueRun } from '#app/runs';
import type { Result } from '#storage/results';
import type { Manifest } from '#view/manifest';
import { button, div, el, primaryButton, span } from '#view/ui/dom';
import { formatNumber, joinPresent } from '#view/ui/format';
import { describePilotHeatAndTwist, describeResult } from '#view/ui/results';

/** The buttons for an unfinished run: Continue, and End run, which records its score so far. */
export function continueButtons(
  arcade: Arcade,
  manifest: Manifest,
  result: Result,
  label = 'Continue',
): HTMLElement {
  const { route } = arcade.navigator;
  const end = async (): Promise<void> => {
    await arcade.data.scores.end(result.id);
    if (arcade.navigator.route === route) arcade.navigator.refresh();
  };
  const target = result.challenger ? `, to beat ${formatNumber(result.challenger.score)}` : '';
  const facts = [
    describePilotHeatAndTwist(manifest, result.options),
    describeResult(manifest, result),
  ];
  const text = span({}, label, el('small', {}, ` ${joinPresent(facts)}${target}`));
  const resume = (): void => continueRun(arcade, manifest, result.id);
  return div(
    { class: 'waiting', '--accent': manifest.accent },
    primaryButton(text, resume, { name: `continue ${result.id}` }),
    button('End run', () => void end(), { title: 'Count its score as it stands' }),
  );
}
