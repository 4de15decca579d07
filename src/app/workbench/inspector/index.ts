import { messageOf } from '../../../engine/errors.ts';
import { el, setText } from '../../../view/ui/dom.ts';
import type { Panel, PanelContext } from '../panel.ts';
import { createDetails } from './details.ts';
import { Encounters } from './encounters.ts';
import { createEntityList } from './entity-list.ts';
import { fieldGroup, type Attempt } from './fields.ts';
import './inspector.css';
import { createOverlay, MOST_OUTLINES } from './overlay.ts';

/** Reads the world, and writes to it only when the user edits something. */
export function createInspector(context: PanelContext): Panel {
  const { simulation } = context.session;
  const { world } = simulation;
  let selected = world.serialOf(world.player);

  const problem = el('p', { class: 'problem', role: 'alert' });
  const attempt: Attempt = (change) => {
    try {
      change();
      setText(problem, '');
    } catch (error) {
      setText(problem, messageOf(error));
    }
    update();
  };
  const select = (id: number): void => {
    selected = id;
    update();
  };

  const encounters = new Encounters(simulation);
  const list = createEntityList(simulation, select, attempt);
  const details = createDetails(simulation, encounters, attempt);
  const overlay = createOverlay(context, encounters, select);
  const stats = fieldGroup('Stats', Object.keys(world.stats), {
    read: (name) => world.stats[name],
    write: (name, value) => simulation.run.editStats({ [name]: value }),
  });
  const outlines = el('input', { type: 'checkbox', checked: true });
  const tools = el(
    'div',
    { class: 'tools' },
    el('label', {}, outlines, ' Hitboxes'),
    el('span', { class: 'note' }, 'Click the play area to pick an entity.'),
  );

  const limit = el('p', { class: 'note' }, `Only the oldest ${MOST_OUTLINES} are outlined.`);

  const rest = el('p', { class: 'note' });

  function update(): void {
    limit.hidden = !outlines.checked || world.entities.all.length <= MOST_OUTLINES;
    encounters.update();
    list.show(selected);
    details.show(selected);
    stats.update();
    const counters = [...world.streams].map(([name, { counter }]) => `${name} ${counter >>> 0}`);
    setText(rest, `Status: ${world.status}. Random streams: ${counters.join(', ') || 'none yet'}.`);
  }

  const parts = [tools, limit, list.element, problem, details.element, stats.element, rest];
  return {
    element: el('div', { class: 'inspector' }, ...parts),
    update,
    frame: (isShowing) => overlay.draw(isShowing, outlines.checked, selected),
  };
}
