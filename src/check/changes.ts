import { NO_ENTITY, type Column, type Component, type Entity, type World } from '#engine';

/** One value of a world that has changed. */
export interface Change {
  /** Such as `Position.x`, or a description of a value that is not a field. */
  readonly what: string;
  /** The entity whose field it is, if any. */
  readonly entity?: Entity;
  readonly value: number | string;
}

/** A change to a field of a component that the entity does not have. */
export interface StrayWrite extends Change {
  readonly component: Component;
}

/** One field's array, and a copy of it as it was. Each is also held as bytes, for a quick comparison. */
interface WatchedField {
  readonly field: string;
  readonly column: Column;
  readonly copy: Column;
  readonly bytes: Buffer;
  readonly copyBytes: Buffer;
}

/**
 * Lists every change to a world's state, by comparing the world with a copy. It knows no component,
 * so a game's own are covered too.
 */
export class ChangeFinder {
  /** The first stray write among the changes that `take` last returned. */
  strayWrite: StrayWrite | undefined;
  private readonly watched = new Map<Component, WatchedField[]>();
  private readonly others = new Map<string, number | string>();
  private readonly counters = new Map<string, number>();
  private memberships: { entity: Entity; component: Component }[] = [];

  constructor(readonly world: World) {
    world.onMembership = (entity, component) => this.memberships.push({ entity, component });
  }

  /** The changes since the last call. */
  take(): Change[] {
    const { world } = this;
    const changes: Change[] = [];
    this.strayWrite = undefined;
    for (const component of world.stores.components) this.compareFields(component, changes);
    for (const { entity, component } of this.memberships) {
      const value = world.has(entity, component) ? 'attached' : 'detached';
      changes.push({ what: component.name, entity, value });
    }
    this.memberships = [];
    this.compareOther('the status', world.status, changes);
    this.compareOther('the number of entities', world.entities.count, changes);
    for (const [name, { counter, start }] of world.streams) {
      // A stream is made on first use, which may have been in a tick that a restore has undone.
      if (counter === (this.counters.get(name) ?? start)) continue;
      this.counters.set(name, counter);
      changes.push({ what: `the random stream "${name}"`, value: counter });
    }
    return changes;
  }

  private compareFields(component: Component, changes: Change[]): void {
    const { world } = this;
    const { idLimit } = world.entities;
    for (const { field, column, copy, bytes, copyBytes } of this.fieldsOf(component)) {
      const length = idLimit * column.BYTES_PER_ELEMENT;
      if (bytes.compare(copyBytes, 0, length, 0, length) === 0) continue;
      for (let entity = NO_ENTITY; entity < idLimit; entity++) {
        const value = column[entity];
        if (value === copy[entity] || Object.is(value, copy[entity])) continue;
        copy[entity] = value;
        const change = { what: `${component.name}.${field}`, entity, value };
        changes.push(change);
        // The engine itself clears a ref, wherever it is, when its entity is destroyed.
        const isClearedRef = component.fields[field].isRef && value === NO_ENTITY;
        if (isClearedRef || this.hasHad(entity, component)) continue;
        this.strayWrite ??= { ...change, component };
      }
    }
  }

  /** Whether the entity has the component, or has had it since the last call of `take`. */
  private hasHad(entity: Entity, component: Component): boolean {
    return (
      this.world.has(entity, component) ||
      this.memberships.some((one) => one.entity === entity && one.component === component)
    );
  }

  private compareOther(what: string, value: number | string, changes: Change[]): void {
    if (this.others.get(what) !== value) changes.push({ what, value });
    this.others.set(what, value);
  }

  private fieldsOf(component: Component): WatchedField[] {
    if (!this.watched.has(component)) {
      const fields = Object.entries(this.world.store(component)).map(([field, column]) => {
        const copy = column.slice().fill(0);
        const [bytes, copyBytes] = [column, copy].map(({ buffer, byteOffset, byteLength }) =>
          Buffer.from(buffer, byteOffset, byteLength),
        );
        return { field, column, copy, bytes, copyBytes };
      });
      this.watched.set(component, fields);
    }
    return this.watched.get(component) as WatchedField[];
  }
}
