import type { Column, Component, Field, Fields, Store } from './component.ts';
import { ArcadeError } from './errors.ts';

/** Every column's values up to some id, at one moment. */
export interface SavedStores {
  readonly components: readonly Component[];
  readonly idLimit: number;
  /** One bit for each value, column after column, set if the value is not 0. Most values are 0. */
  readonly nonZeroBits: Uint8Array;
  /** The values that are not 0. A 64-bit float holds any field's value exactly. */
  readonly values: Float64Array;
}

/** Columns share buffers, as allocating one for each makes a new world twice as slow. */
const COLUMNS_PER_BUFFER = 32;

/** One world's typed arrays. A component gets its own when it is first used. */
export class Stores {
  /** The components in use, in definition order. Snapshots share it, so a change makes a copy. */
  components: readonly Component[] = [];
  private readonly byComponent: (Store | undefined)[] = [];
  private readonly columnsByComponent: Column[][] = [];
  private readonly refColumns: Column[] = [];
  private buffer = new ArrayBuffer(0);
  private usedBytes = 0;

  constructor(readonly length: number) {}

  of<F extends Fields>(component: Component<F>): Store<F> {
    return (this.byComponent[component.index] ?? this.create(component)) as Store<F>;
  }

  /** A copy of one entity's fields. */
  read(entity: number, component: Component): Record<string, number> {
    const columns = Object.entries(this.of(component));
    return Object.fromEntries(columns.map(([field, column]) => [field, column[entity]]));
  }

  /** Sets one field. Throws if the field's typed array can't hold the value exactly. */
  write(entity: number, component: Component, field: string, value: number): void {
    const column = this.of(component)[field];
    const before = column[entity];
    column[entity] = value;
    if (column[entity] === value) return;
    column[entity] = before;
    throw new ArcadeError(`${component.name}.${field} can't hold ${value}.`);
  }

  /** Empties every `ref()` field that holds this entity. */
  clearRefsTo(entity: number, idLimit: number): void {
    for (const column of this.refColumns) {
      for (let id = 0; id < idLimit; id++) if (column[id] === entity) column[id] = 0;
    }
  }

  /** Empties every `ref()` field that holds an entity whose `alive` is not 1. */
  clearDeadRefs(alive: Uint8Array, idLimit: number): void {
    for (const column of this.refColumns) {
      for (let id = 0; id < idLimit; id++) if (alive[column[id]] !== 1) column[id] = 0;
    }
  }

  /** A world's arrays are mostly empty, so only the ids below `idLimit` are copied. */
  save(idLimit: number): SavedStores {
    const { components, columnsByComponent } = this;
    const columns = components.flatMap(({ index }) => columnsByComponent[index]);
    const values = new Float64Array(columns.length * idLimit);
    const nonZeroBits = new Uint8Array(Math.ceil(values.length / 8));
    let [at, kept] = [0, 0];
    for (const column of columns) {
      for (let id = 0; id < idLimit; id++, at++) {
        const value = column[id];
        if (Object.is(value, 0)) continue;
        nonZeroBits[at >> 3] |= 1 << (at & 7);
        values[kept++] = value;
      }
    }
    return { components, idLimit, nonZeroBits, values: values.slice(0, kept) };
  }

  /** Restores saved values, and zeroes all others below `presentIdLimit`. */
  load({ components, idLimit, nonZeroBits, values }: SavedStores, presentIdLimit: number): void {
    for (const component of components) this.of(component);
    let [at, kept] = [0, 0];
    for (const component of this.components) {
      const saved = components.includes(component) ? idLimit : 0;
      for (const column of this.columnsByComponent[component.index]) {
        for (let id = 0; id < saved; id++, at++) {
          column[id] = nonZeroBits[at >> 3] & (1 << (at & 7)) ? values[kept++] : 0;
        }
        for (let id = saved; id < presentIdLimit; id++) column[id] = 0;
      }
    }
  }

  private allocate({ Column }: Field): Column {
    const { length } = this;
    // Each column starts at a multiple of 8 bytes, as a Float64Array must.
    const bytes = 8 * Math.ceil((length * Column.BYTES_PER_ELEMENT) / 8);
    if (this.usedBytes + bytes > this.buffer.byteLength) {
      this.buffer = new ArrayBuffer(COLUMNS_PER_BUFFER * 8 * length);
      this.usedBytes = 0;
    }
    this.usedBytes += bytes;
    return new Column(this.buffer, this.usedBytes - bytes, length);
  }

  private create(component: Component): Store {
    const store: Record<string, Column> = {};
    for (const [name, field] of Object.entries(component.fields)) {
      store[name] = this.allocate(field);
      if (field.isRef) this.refColumns.push(store[name]);
    }
    this.byComponent[component.index] = store;
    this.columnsByComponent[component.index] = Object.values(store);
    this.components = [...this.components, component].sort((a, b) => a.index - b.index);
    return store;
  }
}
