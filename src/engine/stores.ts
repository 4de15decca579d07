import type { Column, Component, Fields, Store } from './component.ts';
import { ArcadeError } from './errors.ts';

/** Every column's values up to some id, at one moment. */
export interface SavedStores {
  readonly components: readonly Component[];
  readonly idLimit: number;
  /** Column after column. A 64-bit float holds any field's value exactly. */
  readonly values: Float64Array;
}

/** One world's typed arrays. A component gets its own when it is first used. */
export class Stores {
  /** Those in use, in the order that they were defined. It is replaced, never changed. */
  components: readonly Component[] = [];
  private readonly byComponent: (Store | undefined)[] = [];
  private readonly columnsByComponent: Column[][] = [];

  constructor(readonly length: number) {}

  of<F extends Fields>(component: Component<F>): Store<F> {
    return (this.byComponent[component.index] ?? this.create(component)) as Store<F>;
  }

  /** Sets one field, and refuses a value that the field's array would change. */
  write(entity: number, component: Component, field: string, value: number): void {
    const column = this.of(component)[field];
    const before = column[entity];
    column[entity] = value;
    if (column[entity] === value) return;
    column[entity] = before;
    throw new ArcadeError(`${component.name}.${field} can't hold ${value}.`);
  }

  /** A world's arrays are mostly empty, so only the ids below `idLimit` are copied. */
  save(idLimit: number): SavedStores {
    const { components, columnsByComponent } = this;
    const columnCount = components.reduce(
      (n, { index }) => n + columnsByComponent[index].length,
      0,
    );
    const values = new Float64Array(columnCount * idLimit);
    let at = 0;
    for (const { index } of components) {
      for (const column of columnsByComponent[index]) {
        for (let id = 0; id < idLimit; id++) values[at++] = column[id];
      }
    }
    return { components, idLimit, values };
  }

  /** What was written since, below `presentIdLimit`, is wiped. */
  load({ components, idLimit, values }: SavedStores, presentIdLimit: number): void {
    for (const component of components) this.of(component);
    let at = 0;
    for (const component of this.components) {
      const saved = components.includes(component) ? idLimit : 0;
      for (const column of this.columnsByComponent[component.index]) {
        for (let id = 0; id < saved; id++) column[id] = values[at++];
        for (let id = saved; id < presentIdLimit; id++) column[id] = 0;
      }
    }
  }

  private create(component: Component): Store {
    const store: Record<string, Column> = {};
    for (const [name, field] of Object.entries(component.fields)) {
      store[name] = new field.Column(this.length);
    }
    this.byComponent[component.index] = store;
    this.columnsByComponent[component.index] = Object.values(store);
    this.components = [...this.components, component].sort((a, b) => a.index - b.index);
    return store;
  }
}
