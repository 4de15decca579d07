import { messageOf } from '../../engine/errors.ts';
import { parseOption } from '../../engine/options.ts';
import { outlineOf } from '../../games/catalogue.ts';
import { swarm } from '../../view/swarm/presentation.ts';
import { el } from '../../view/ui/dom.ts';
import { showNotice } from '../../view/ui/notices.ts';
import type { Arcade } from '../arcade.ts';
import { openGame } from '../runs.ts';

/** Opens the stress scene with a chosen number of bodies. */
export function createStressLauncher(arcade: Arcade): HTMLElement {
  const spec = outlineOf(swarm.id).options.count;
  const range = 'min' in spec && { min: spec.min, max: spec.max };
  const value = arcade.data.boardOf(swarm).options.count;
  const field = el('input', { type: 'number', ...range, value });
  const form = el(
    'form',
    { class: 'tools', novalidate: true },
    el('label', {}, 'Bodies ', field),
    el('button', { type: 'submit' }, 'Run the stress scene'),
  );
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    try {
      arcade.data.visit.setOption('count', parseOption('count', spec, field.value));
    } catch (error) {
      return showNotice(messageOf(error));
    }
    field.blur();
    openGame(arcade, swarm);
  });
  return form;
}
