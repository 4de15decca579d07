/** State that a world has exactly one of, such as a timer. It is made on first use. */
export interface Resource<T> {
  readonly name: string;
  readonly create: () => T;
}

export function defineResource<T extends object>(name: string, create: () => T): Resource<T> {
  return { name, create };
}
