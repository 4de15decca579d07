import { messageOf } from '../../engine/errors.ts';
import { parseOption } from '../../engine/options.ts';
import { swarmRules } from '../../games/swarm/rules.ts';
import { swarm } from '../../view/swarm/presentation.ts';
import { el } from '../../view/ui/dom.ts';
import { showNotice } from '../../view/ui/notices.ts';
import type { Arcade } from '../arcade.ts';
import { openGame } from '../runs.ts';
import { rememberInLink } from '../visit.ts';

/** Opens the stress scene with a chosen number of bodies. */
export function createStressLauncher(arcade: Arcade): HTMLElement {
  const { min, max } = swarmRules.count;
  const value = arcade.data.optionsOf(swarm).count;
  const field = el('input', { type: 'number', min, max, value });
  const form = el(
    'form',
    { class: 'tools', novalidate: true },
    el('label', {}, 'Bodies ', field),
    el('button', { type: 'submit' }, 'Run the stress scene'),
  );
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    try {
      arcade.data.visit.options.count = parseOption('count', swarmRules.count, field.value);
    } catch (error) {
      return showNotice(messageOf(error));
    }
    field.blur();
    rememberInLink('count', String(arcade.data.visit.options.count));
    openGame(arcade, swarm);
  });
  return form;
}
