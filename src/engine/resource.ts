/** State that a world has exactly one of, such as a timer. It is made on first use. */
export interface Resource<T> {
  readonly name: string;
  /** `capacity` is the most entities that the world can hold. */
  readonly create: (capacity: number) => T;
}

export function defineResource<T extends object>(
  name: string,
  create: (capacity: number) => T,
): Resource<T> {
  return { name, create };
}
