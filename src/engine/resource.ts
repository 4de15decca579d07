import type { Entities } from './entities.ts';
import type { Stores } from './stores.ts';

/** The parts of a world that a resource may need, such as `stores.length` to size an array. */
interface Owner {
  readonly stores: Stores;
  readonly entities: Entities;
}

/**
 * A value that each world has one of, made on first use. Snapshots don't hold resources, so game
 * state must go in components instead.
 */
export interface Resource<T> {
  /** The resource's index in each world's table of resources. */
  readonly index: number;
  create(world: Owner): T;
  clear?(value: T): void;
}

let definedCount = 0;

/** Defines reusable working memory. What one tick leaves in it must not affect the next. */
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

  /** Whether anything has asked for the resource yet. */
  has(resource: Resource<unknown>): boolean {
    return this.values[resource.index] !== undefined;
  }

  clearOutputs(): void {
    for (const output of this.outputs) output.clear?.(this.values[output.index]);
  }

  private create(resource: Resource<unknown>): unknown {
    if (resource.clear) this.outputs.push(resource);
    return (this.values[resource.index] = resource.create(this.owner));
  }
}
