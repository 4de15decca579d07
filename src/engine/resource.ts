import type { Entities } from './entities.ts';
import type { Stores } from './stores.ts';

/** The world that a resource is made for. An array by entity needs the length of its stores. */
interface Owner {
  readonly stores: Stores;
  readonly entities: Entities;
}

/**
 * Something that a world has one of, made on first use. It is never game state, and no snapshot
 * holds it: state goes in components.
 */
export interface Resource<T> {
  /** Its place in each world's table of resources. */
  readonly index: number;
  create(world: Owner): T;
  clear?(value: T): void;
}

let definedCount = 0;

/** Working memory. Whatever one tick leaves in it must make no difference to the next. */
export function defineScratch<T extends object>(create: (world: Owner) => T): Resource<T> {
  return { index: definedCount++, create };
}

/** One tick's result, for later systems and the view. The runner clears it as each tick begins. */
export function defineOutput<T extends object>(
  create: (world: Owner) => T,
  clear: (value: T) => void,
): Resource<T> {
  return { ...defineScratch(create), clear };
}

/** One world's resources. */
export class Resources {
  private readonly values: unknown[] = [];
  private readonly outputs: Resource<unknown>[] = [];

  constructor(private readonly owner: Owner) {}

  of<T>(resource: Resource<T>): T {
    return (this.values[resource.index] ?? this.create(resource)) as T;
  }

  clearOutputs(): void {
    for (const output of this.outputs) output.clear?.(this.values[output.index]);
  }

  private create(resource: Resource<unknown>): unknown {
    if (resource.clear) this.outputs.push(resource);
    return (this.values[resource.index] = resource.create(this.owner));
  }
}
