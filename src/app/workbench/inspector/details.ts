import { CORE_COMPONENTS, Identity, isBookkeeping, NO_ENTITY, Previous, readField } from '#engine';
import type { Component } from '#engine';
import { div, el } from '#view/ui/dom';
import { note, toolButton, type Panel } from '../panel.ts';
import { isCollidable } from './collision-partners.ts';
import { fieldGroup } from './fields.ts';
import { showLastChange } from './last-change.ts';
import type { InspectorContext } from './context.ts';

const READ_ONLY: readonly Component[] = [Identity, Previous];

/** Shows the selected entity's components. The world lists them, so none needs registering. */
export function createDetails(context: InspectorContext): Panel {
  const { session, selection, partners, tryEdit } = context;
  const { simulation } = session;
  const { world } = simulation;
  const element = div('details');
  let shownLayout: string | undefined;
  let groups: Panel[] = [];

  const groupOf = (id: number, component: Component): Panel =>
    fieldGroup(component.name, Object.keys(component.fields), {
      read: (field) => readField(world, id, component, field),
      describe: (field, value) => component.fields[field].describe?.(value),
      remark: isCollidable(component) ? () => describePartners(id, component) : undefined,
      write: READ_ONLY.includes(component)
        ? undefined
        : (field, value) => simulation.editField(id, component, field, Number(value)),
      trace: (field, answer) => void showLastChange(context, { id, component, field }, answer),
      remove:
        isBookkeeping(id) || CORE_COMPONENTS.includes(component)
          ? undefined
          : () => tryEdit(() => simulation.setComponent(id, component, false)),
    });

  function describePartners(id: number, shape: Component): [string, boolean] {
    const kinds = partners.kindsTouchedBy(world.find(id), shape);
    if (kinds.length > 0) return [`Can touch: ${kinds.join(', ')}`, false];
    return ['Never collides: no kind hits its group, and none is in a group that it hits.', true];
  }

  function componentPicker(id: number, present: readonly Component[]): HTMLElement {
    const others = [...new Set([...partners.components, ...world.stores.components])]
      .filter((one) => !present.includes(one))
      .sort((a, b) => a.name.localeCompare(b.name));
    const label = 'Add a component';
    const options = [label, ...others.map(({ name }) => name)].map((text) =>
      el('option', {}, text),
    );
    const list = el('select', { 'aria-label': label }, options);
    list.addEventListener('change', () => {
      const component = others[list.selectedIndex - 1];
      list.selectedIndex = 0;
      tryEdit(() => simulation.setComponent(id, component, true));
    });
    return list;
  }

  function heading(id: number | undefined, components: readonly Component[]): HTMLElement {
    if (id === undefined) return note('No entity is selected.');
    const entity = world.find(id);
    if (entity === NO_ENTITY) return note(`Entity #${id} is not there on this tick.`);
    if (isBookkeeping(id)) return el('h2', {}, world.kindOf(entity));
    const remove = (): void => tryEdit(() => simulation.run.remove(id));
    return div(
      'tools',
      el('h2', {}, `${world.kindOf(entity)} #${id}`),
      componentPicker(id, components),
      entity !== world.player && toolButton('Remove', remove),
    );
  }

  return {
    element,
    update() {
      const { id } = selection;
      const entity = id === undefined ? NO_ENTITY : world.find(id);
      const components = entity === NO_ENTITY ? [] : world.componentsOf(entity);
      const layout = [id, world.kindOf(entity), ...components.map(({ name }) => name)].join();
      if (layout !== shownLayout) {
        shownLayout = layout;
        const serial = world.serialOf(entity);
        // The Identity component is hidden for bookkeeping entities, which have no public id.
        groups = components
          .filter((one) => !isBookkeeping(serial) || one !== Identity)
          .map((component) => groupOf(serial, component));
        element.replaceChildren(heading(id, components), ...groups.map((group) => group.element));
      }
      for (const group of groups) group.update();
    },
  };
}
