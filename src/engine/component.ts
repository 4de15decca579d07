import { check, recordOf, satisfying } from './checks.ts';
import { ArcadeError, quote, unknownName } from './errors.ts';

export type Column = Float64Array | Int32Array | Uint16Array | Uint8Array;

export interface Field<C extends Column = Column> {
  readonly Column: {
    new (buffer: ArrayBuffer, byteOffset: number, length: number): C;
    readonly BYTES_PER_ELEMENT: number;
  };
  readonly initial: number;
  /** Whether the field was made by `ref()`. */
  readonly isRef?: boolean;
  /** Puts a value into words, for the inspector. */
  readonly describe?: (value: number) => string;
}

/** A component's fields, by name. */
export type Fields = Readonly<Record<string, Field>>;

/** One world's data for a component: a typed array for each field, indexed by entity. */
export type Store<F extends Fields = Fields> = {
  readonly [Name in keyof F]: F[Name] extends Field<infer C> ? C : never;
};

/** Field values to attach. A component without fields takes none. */
export type Values<F extends Fields> = keyof F extends never
  ? Record<string, never>
  : { readonly [Name in keyof F]?: number };

/** What `defineComponent` returns: a name and its fields, but no data. */
export interface Component<F extends Fields = Fields> {
  /** The component's index in each world's table of stores. */
  readonly index: number;
  readonly name: string;
  readonly fields: F;
  /** Components that are attached along with this one, unless the entity already has them. */
  readonly requires: readonly Component[];
  /** Writes into `into` the fields that `state()` shows. `serials` has each entity's serial id. */
  report?(
    this: void,
    store: Store<F>,
    entity: number,
    into: Record<string, unknown>,
    serials: Int32Array,
  ): void;
}

/** A tick that is never reached: the largest value that an `int` field holds. */
export const NEVER = 0x7fff_ffff;

/** A field that holds any number, as a 64-bit float. */
export const float = (initial = 0): Field<Float64Array> => ({ Column: Float64Array, initial });
/** A field that holds a whole number of 32 bits. */
export const int = (initial = 0): Field<Int32Array> => ({ Column: Int32Array, initial });
/** A field that holds a whole number from 0 to 65,535. */
export const short = (initial = 0): Field<Uint16Array> => ({ Column: Uint16Array, initial });
/** A field that holds a whole number from 0 to 255. */
export const byte = (initial = 0): Field<Uint8Array> => ({ Column: Uint8Array, initial });

/**
 * A field that refers to an entity. It becomes `NO_ENTITY` when that entity is destroyed, so it is
 * safe to keep across ticks. `state()` and the inspector show the entity's serial id.
 */
export const ref = (): Field<Int32Array> => ({
  ...int(),
  isRef: true,
  describe: (id) => (id === 0 ? 'none' : `#${id}`),
});

/** A bit-mask field, with up to 16 named bits. */
export function flags(bits: Readonly<Record<string, number>>): Field<Uint16Array> {
  const describe = (value: number): string =>
    Object.keys(bits)
      .filter((name) => value & bits[name])
      .join(', ') || 'none';
  return { ...short(), describe };
}

type Report<F extends Fields> = NonNullable<Component<F>['report']>;

const FieldsSchema = recordOf(
  satisfying(
    'made by float(), int() or ref()',
    ({ Column }: Field) => typeof Column === 'function',
  ),
);

const defined: Component[] = [];

export const componentAt = (index: number): Component => defined[index];

/** Two games may use one name, so the components `inUse` by a world are tried first. */
export function componentNamed(name: string, inUse: readonly Component[]): Component {
  const found = [...defined, ...inUse].findLast((component) => component.name === name);
  if (!found) throw new ArcadeError(`There is no component named ${quote(name)}.`);
  return found;
}

/** Whether the value was made by `defineComponent`. */
export const isComponent = (value: unknown): value is Component =>
  value !== undefined && defined[(value as Component | null)?.index ?? -1] === value;

/**
 * Describes a component. It holds no data: each world makes its own arrays from it. `reported`
 * lists the fields that `state()` shows, or is a function that writes them.
 */
export function defineComponent<F extends Fields>(
  name: string,
  fields: F,
  reported?: readonly (keyof F & string)[] | Report<F>,
  requires: readonly Component[] = [],
): Component<F> {
  if (typeof name !== 'string') {
    throw new ArcadeError(`A component's name comes first, and is text, not ${quote(name)}.`);
  }
  check(`The component ${quote(name)}`, FieldsSchema, fields);
  const report = typeof reported === 'object' ? reportOf(fields, reported) : reported;
  const component = Object.freeze({ index: defined.length, name, fields, requires, report });
  defined.push(component);
  return component;
}

/** Refuses a misspelt field, and a value that is not a number. */
export function checkValues({ name, fields }: Component, values: Record<string, unknown>): void {
  for (const field in values) {
    if (!(field in fields)) throw unknownName(`${name} field`, field, Object.keys(fields));
    if (typeof values[field] === 'number') continue;
    throw new ArcadeError(`${name}.${field} must be a number, not ${quote(values[field])}.`);
  }
}

function reportOf<F extends Fields>(fields: F, names: readonly (keyof F & string)[]): Report<F> {
  return (store, entity, into, serials) => {
    for (const name of names) {
      const value = store[name][entity];
      into[name] = fields[name].isRef ? serials[value] : value;
    }
  };
}
