import type { Component } from '#engine/component';
import { CORE_COMPONENTS, Identity, Previous } from '#engine/core-components';
import { readField } from '#engine/edits';
import { isBookkeeping } from '#engine/entities';
import { NO_ENTITY } from '#engine/world';
import { div, el } from '#view/ui/dom';
import { note, toolButton, type PanelContext } from '../panel.ts';
import { isCollidable, type CollisionPartners } from './collision-partners.ts';
import { fieldGroup, type Attempt, type FieldGroup } from './fields.ts';
import { showLastChange } from './last-change.ts';

const READ_ONLY: readonly Component[] = [Identity, Previous];

/** Shows the selected entity's components. The world lists them, so none needs registering. */
export function createDetails(
  context: PanelContext,
  partners: CollisionPartners,
  attempt: Attempt,
): { element: HTMLElement; show(id: number | undefined): void } {
  const { simulation } = context.session;
  const { world } = simulation;
  const element = div('details');
  let layout: string | undefined;
  let groups: FieldGroup[] = [];

  const groupOf = (id: number, component: Component): FieldGroup =>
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
          : () => attempt(() => simulation.setComponent(id, component, false)),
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
      attempt(() => simulation.setComponent(id, component, true));
    });
    return list;
  }

  function heading(id: number | undefined, components: readonly Component[]): HTMLElement {
    if (id === undefined) return note('No entity is selected.');
    const entity = world.find(id);
    if (entity === NO_ENTITY) return note(`Entity #${id} is not there on this tick.`);
    if (isBookkeeping(id)) return el('h2', {}, world.kindOf(entity));
    const remove = (): void => attempt(() => simulation.run.remove(id));
    return div(
      'tools',
      el('h2', {}, `${world.kindOf(entity)} #${id}`),
      componentPicker(id, components),
      entity !== world.player && toolButton('Remove', remove),
    );
  }

  return {
    element,
    show(id) {
      const entity = id === undefined ? NO_ENTITY : world.find(id);
      const components = entity === NO_ENTITY ? [] : world.componentsOf(entity);
      const wanted = [id, world.kindOf(entity), ...components.map(({ name }) => name)].join();
      if (wanted !== layout) {
        layout = wanted;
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
