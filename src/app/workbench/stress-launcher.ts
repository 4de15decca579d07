import { checkOption, messageOf } from '#engine';
import { el } from '#view/ui/dom';
import { showNotice } from '#view/ui/notices';
import type { Arcade } from '../arcade.ts';
import { openGame } from '../runs.ts';
import { gameInfoOf } from '#view/manifest';
import { readNumber } from './typed-number.ts';

/** A form that opens the stress scene, the site's only tool, with a chosen number of bodies. */
export function createStressLauncher(arcade: Arcade): HTMLElement | undefined {
  const stressScene = arcade.games.all.find(({ rules }) => rules.isTool);
  if (!stressScene) return undefined;
  const spec = gameInfoOf(stressScene).options.count;
  const value = arcade.data.leaderboardOf(stressScene).options.count;
  const field = el('input', { type: 'text', inputmode: 'numeric', size: 7, value });
  const submit = el('button', { type: 'submit' }, 'Run the stress scene');
  const form = el('form', { class: 'tools' }, el('label', {}, 'Bodies ', field), submit);
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    try {
      const count = checkOption('count', spec, readNumber(field.value));
      arcade.data.urlParameters.setOption('count', count);
    } catch (error) {
      return showNotice(messageOf(error));
    }
    field.blur();
    openGame(arcade, stressScene);
  });
  return form;
}
