import { messageOf } from '#engine';
import { div, el, paragraph, setText } from '#view/ui/dom';
import { note, type Panel, type PanelContext } from '../panel.ts';
import { createDetails } from './details.ts';
import { CollisionPartners } from './collision-partners.ts';
import { createEntityList } from './entity-list.ts';
import { fieldGroup } from './fields.ts';
import { createOverlay, MOST_OUTLINES } from './overlay.ts';
import { createSearch, type SearchResult } from './search.ts';
import type { InspectorContext } from './context.ts';

/** The Inspector tab, which lists the world's entities and lets the user edit their components. */
export function createInspector(context: PanelContext): Panel {
  const { session, selection, arcade } = context;
  const { simulation, timeline } = session;
  const { world } = simulation;
  /** A problem is shown until another entity is selected, or a held run changes tick. */
  let problemSubject = '';
  const currentSubject = (): string => `${selection.id} ${session.isHeld && timeline.tick}`;

  const problem = paragraph({ class: 'problem', role: 'alert' });
  const tryEdit = (edit: () => void): void => {
    try {
      edit();
      // Most components are not in the hash, by which the display notices a change.
      arcade.display.repaint();
      found = undefined;
      setText(problem, '');
    } catch (error) {
      setText(problem, messageOf(error));
      problemSubject = currentSubject();
    }
    update();
  };
  const select = (id: number): void => {
    selection.id = id;
    update();
  };

  const partners = new CollisionPartners(simulation);
  const inspector: InspectorContext = { ...context, partners, select, tryEdit };
  const list = createEntityList(inspector);
  const details = createDetails(inspector);
  const drawOverlay = createOverlay(inspector);
  const stats = fieldGroup('Stats', Object.keys(world.stats), {
    read: (name) => world.stats[name],
    write: (name, value) => simulation.run.editStats({ [name]: value }),
  });
  const search = createSearch(session);
  let found: SearchResult | undefined;
  const names = [
    ...Object.keys(simulation.leg.kinds),
    ...partners.components.map(({ name }) => name),
    ...simulation.runner.entries.map(({ system }) => system.name),
  ];
  const options = names.map((value) => el('option', { value }));
  const suggestions = el('datalist', { id: 'inspector-names' }, options);
  const searchBox = el('input', {
    type: 'search',
    list: 'inspector-names',
    placeholder: 'Kind, component or system',
    'aria-label': 'Search entities',
  });
  searchBox.addEventListener('input', () => {
    selection.search = searchBox.value;
    found = undefined;
    update();
  });
  const caption = paragraph({ class: 'note', role: 'status' });
  const hitboxSwitch = el('input', { type: 'checkbox', checked: true });
  const tools = div('tools', searchBox, suggestions, el('label', {}, hitboxSwitch, ' Hitboxes'));
  const limitNote = note(`Only the oldest ${MOST_OUTLINES} are outlined.`);
  const statusLine = note();

  function update(): void {
    limitNote.hidden = !hitboxSwitch.checked || world.entities.all.length <= MOST_OUTLINES;
    partners.update();
    if (searchBox.value !== selection.search) searchBox.value = selection.search;
    // Rows are not rebuilt while the pointer is over them, so that a click lands where it was aimed.
    const isHovered = list.element.matches(':hover') && arcade.display.timeScale > 0;
    if (!found || !isHovered) found = search(selection.search);
    setText(caption, found.caption || 'Click the play area to pick an entity.');
    list.show(found);
    details.update();
    if (problemSubject !== currentSubject()) setText(problem, '');
    stats.update();
    const counters = [...world.streams].map(([name, { counter }]) => `${name} ${counter >>> 0}`);
    const streams = counters.join(', ') || 'none yet';
    setText(statusLine, `Status: ${world.status}. Random streams: ${streams}.`);
  }

  const finder = [tools, caption, limitNote, list.element];
  const editor = [problem, details.element, stats.element, statusLine];
  return {
    element: div('inspector', finder, editor),
    update,
    frame: (isShowing) => drawOverlay(isShowing, hitboxSwitch.checked),
  };
}
