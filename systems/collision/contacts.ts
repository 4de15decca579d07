import { defineResource } from '../../src/engine/resource.ts';
import type { Entity } from '../../src/engine/world.ts';

/**
 * The pairs that touched during this tick. Their order means nothing: a system loops over its own
 * entities, which come oldest first, and asks about each.
 */
export class ContactList {
  count = 0;
  /** Contact `i` is between `pairs[2 * i]` and `pairs[2 * i + 1]`. */
  pairs = new Int32Array(64);

  /** Returns `pairs`, grown if need be to hold `length` numbers. */
  reserve(length: number): Int32Array<ArrayBuffer> {
    if (length > this.pairs.length) {
      const grown = new Int32Array(2 * length);
      grown.set(this.pairs);
      this.pairs = grown;
    }
    return this.pairs;
  }

  add(a: Entity, b: Entity): void {
    const pairs = this.reserve(2 * this.count + 2);
    pairs[2 * this.count] = a;
    pairs[2 * this.count + 1] = b;
    this.count++;
  }

  between(a: Entity, b: Entity): boolean {
    const { pairs } = this;
    for (let i = 0; i < 2 * this.count; i += 2) {
      if (pairs[i] === a ? pairs[i + 1] === b : pairs[i] === b && pairs[i + 1] === a) return true;
    }
    return false;
  }
}

export const Contacts = defineResource('Contacts', () => new ContactList());
