export type Column = Float64Array | Int32Array | Uint8Array;

export interface Field<C extends Column = Column> {
  readonly Column: new (length: number) => C;
  readonly initial: number;
}

export type Fields = Readonly<Record<string, Field>>;

export interface Component<F extends Fields = Fields> {
  readonly name: string;
  readonly fields: F;
  /** The fields that `state()` shows on each entity. */
  readonly reported: readonly string[];
}

/** One world's data for a component: a typed array for each field, indexed by entity. */
export type Store<F extends Fields = Fields> = {
  readonly [Name in keyof F]: F[Name] extends Field<infer C> ? C : never;
};

/** Field values to attach. A component without fields takes none. */
export type Values<F extends Fields> = keyof F extends never
  ? Record<string, never>
  : { readonly [Name in keyof F]?: number };

export const float = (initial = 0): Field<Float64Array> => ({ Column: Float64Array, initial });
export const int = (initial = 0): Field<Int32Array> => ({ Column: Int32Array, initial });
export const byte = (initial = 0): Field<Uint8Array> => ({ Column: Uint8Array, initial });

/** Describes a component. It holds no data: each world makes its own arrays from it. */
export function defineComponent<F extends Fields>(
  name: string,
  fields: F,
  reported: readonly (keyof F & string)[] = [],
): Component<F> {
  return { name, fields, reported };
}

export function createStore(component: Component, length: number): Store {
  const store: Record<string, Column> = {};
  for (const [name, field] of Object.entries(component.fields)) {
    store[name] = new field.Column(length);
  }
  return store;
}
