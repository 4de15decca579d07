import type { Entities } from './entities.ts';
import { ArcadeError } from './errors.ts';
import type { Entity } from './ordered-list.ts';
import type { Query } from './query.ts';

interface Observer {
  readonly query: Query;
  readonly on: 'add' | 'remove';
  readonly callback: (entity: Entity) => void;
  /** Whether a system's `setup` subscribed it. Only such an observer may change the world. */
  readonly isFromSetup: boolean;
  matching: Set<Entity>;
}

/** The callbacks that bitECS's `observe` has added to one world, called in the order added. */
export class Observers {
  isInSetup = false;
  /** Set during a restore, when no callback runs. */
  isMuted = false;
  private readonly all = new Set<Observer>();
  /** Set while a callback runs that may not change the world. */
  private isReadOnly = false;

  constructor(private readonly entities: Entities) {}

  get hasAnyFromSetup(): boolean {
    return [...this.all].some(({ isFromSetup }) => isFromSetup);
  }

  /** Returns the function that unsubscribes. */
  add(query: Query, on: Observer['on'], callback: Observer['callback']): () => void {
    const matching = new Set(this.entities.matchNow(query));
    const observer = { query, on, callback, matching, isFromSetup: this.isInSetup };
    this.all.add(observer);
    return () => {
      if (observer.isFromSetup && !this.isInSetup) {
        throw new ArcadeError('Use a component to switch off an observer that setup subscribed.');
      }
      this.all.delete(observer);
    };
  }

  /** Call this after an entity has gained or lost a component, or been destroyed. */
  notify(entity: Entity): void {
    if (this.isReadOnly) {
      throw new ArcadeError("Call observe in a system's setup if the observer changes the world.");
    }
    if (this.all.size === 0 || this.isMuted) return;
    for (const { query, on, callback, isFromSetup, matching } of this.all) {
      const matches = this.entities.matches(entity, query);
      if (matches === matching.has(entity)) continue;
      matching[matches ? 'add' : 'delete'](entity);
      if (matches !== (on === 'add')) continue;
      this.isReadOnly = !isFromSetup;
      try {
        callback(entity);
      } finally {
        this.isReadOnly = false;
      }
    }
  }

  /** Call this after a restore. No callback runs, as the snapshot already holds their effects. */
  resume(): void {
    this.isMuted = false;
    for (const one of this.all) one.matching = new Set(this.entities.matchNow(one.query));
  }
}
