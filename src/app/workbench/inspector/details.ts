import type { Component } from '../../../engine/component.ts';
import { Identity, Previous } from '../../../engine/core-components.ts';
import type { Simulation } from '../../../engine/simulation.ts';
import { NO_ENTITY } from '../../../engine/world.ts';
import { button, el } from '../../../view/ui/dom.ts';
import { isCollidable, type Encounters } from './encounters.ts';
import { fieldGroup, type Attempt, type FieldGroup } from './fields.ts';

const READ_ONLY: readonly Component[] = [Identity, Previous];

/** The selected entity's components, found by asking the world, so that none needs registering. */
export function createDetails(
  simulation: Simulation,
  encounters: Encounters,
  attempt: Attempt,
): { element: HTMLElement; show(id: number): void } {
  const { world } = simulation;
  const element = el('div', { class: 'details' });
  let layout = '';
  let groups: FieldGroup[] = [];

  const groupOf = (id: number, component: Component): FieldGroup =>
    fieldGroup(component.name, Object.keys(component.fields), {
      read: (field) => world.store(component)[field][world.find(id)],
      describe: (field, value) => component.fields[field].describe?.(value),
      remark: isCollidable(component) ? () => describeEncounters(id, component) : undefined,
      write: READ_ONLY.includes(component)
        ? undefined
        : (field, value) => simulation.editField(id, component, field, Number(value)),
    });

  function describeEncounters(id: number, shape: Component): [string, boolean] {
    const kinds = encounters.kindsMetBy(world.find(id), shape);
    if (kinds.length > 0) return [`Can touch: ${kinds.join(', ')}`, false];
    return ['Never collides: no kind hits its group, and none is in a group that it hits.', true];
  }

  function heading(id: number): HTMLElement {
    const entity = world.find(id);
    if (entity === NO_ENTITY) return el('p', { class: 'note' }, `Entity #${id} is gone.`);
    if (id < 0) return el('h2', {}, world.kindOf(entity));
    const remove = (): void => attempt(() => simulation.run.remove(id));
    return el(
      'div',
      { class: 'tools' },
      el('h2', {}, `${world.kindOf(entity)} #${id}`),
      entity !== world.player && button('Remove', remove, { class: '' }),
    );
  }

  return {
    element,
    show(id) {
      const entity = world.find(id);
      const components = entity === NO_ENTITY ? [] : world.componentsOf(entity);
      const wanted = [id, ...components.map(({ name }) => name)].join();
      if (wanted !== layout) {
        layout = wanted;
        // A bookkeeping entity's identity is of no use to anyone.
        groups = components
          .filter((one) => id > 0 || one !== Identity)
          .map((component) => groupOf(id, component));
        element.replaceChildren(heading(id), ...groups.map((group) => group.element));
      }
      for (const group of groups) group.update();
    },
  };
}
