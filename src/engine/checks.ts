import * as v from 'valibot';
import { partsOf, type Term } from '#engine/bitecs-internals';
import { isComponent, type Component } from '#engine/component';
import { ArcadeError, quote, unknownName } from '#engine/errors';
import type { GameDefinition } from '#engine/game';
import { BUTTONS } from '#engine/input';
import { PHASES } from '#engine/schedule';

// A user's code may be plain JavaScript, so its arguments are checked here.

const satisfying = (what: string, test: (value: never) => unknown): v.GenericSchema =>
  v.custom((value) => value !== undefined && value !== null && Boolean(test(value as never)), what);
const isObject = (value: object): boolean => typeof value === 'object' && !Array.isArray(value);
const AnObject = satisfying('an object', isObject);
export const AFunction = v.function('a function');
const AName = satisfying('a name', (name: string) => typeof name === 'string' && name !== '');
const recordOf = (values: v.GenericSchema): v.GenericSchema =>
  v.pipe(AnObject, v.record(v.string(), values));
const recordWithKeys = (names: readonly string[], values: v.GenericSchema): v.GenericSchema =>
  v.pipe(AnObject, v.record(v.picklist(names, `one of ${names.join(', ')}`), values));

const isOption = ({ choices, initial, min, max }: Record<string, never>): boolean =>
  v.is(v.array(v.string()), choices)
    ? initial === undefined || (choices as string[]).includes(initial)
    : [min, initial, max].every(Number.isInteger) && min <= initial && initial <= max;

export const FieldsSchema = recordOf(
  satisfying(
    'made by float(), int() or ref()',
    ({ Column }: { Column: unknown }) => typeof Column === 'function',
  ),
);

const TermsSchema = v.array(
  satisfying(
    'a component or a Not()',
    (term: object) => isObject(term) && partsOf(term as Term).components.every(isComponent),
  ),
  'a list',
);

export const SystemSchema = v.pipe(
  v.object(
    {
      name: AName,
      run: AFunction,
      setup: v.optional(AFunction),
      query: v.optional(TermsSchema),
      queries: v.optional(recordOf(TermsSchema)),
    },
    'a system',
  ),
  v.forward(
    v.check(({ query, queries }) => !query || !queries, 'left out if it has queries'),
    ['query'],
  ),
);

export const ScheduleSchema = recordWithKeys(PHASES, v.array(SystemSchema, 'a list of systems'));

const AStat = satisfying(
  'made by stat(), from a component and one of its fields',
  (stat: GameDefinition['stats']['score']) =>
    Object.hasOwn(stat.component?.fields ?? {}, stat.field),
);

export const GameSpecSchema = v.object(
  {
    id: AName,
    dimensions: v.picklist([2, 3], '2 or 3'),
    rules: AnObject,
    options: recordOf(satisfying('{ choices, initial } or { min, max, initial }', isOption)),
    buttons: recordWithKeys(BUTTONS, AName),
    events: v.array(AName, 'a list of names'),
    kinds: recordOf(AFunction),
    stats: v.pipe(recordOf(AStat), v.looseObject({ score: AStat }, 'made by stat()')),
    freezesWhileDying: v.boolean('true or false'),
    capacity: AFunction,
    populate: AFunction,
    createBot: AFunction,
    schedule: AFunction,
  },
  'an object',
);

/** Throws an error about the first problem in `value`. `subject` begins it, as in "The game". */
export function check(subject: string, schema: v.GenericSchema, value: unknown): void {
  const [issue] = v.safeParse(schema, value, { abortEarly: true }).issues ?? [];
  if (!issue) return;
  const path = v.getDotPath(issue);
  const last = issue.path?.at(-1);
  if (last?.origin === 'key' && last.value === undefined) {
    throw new ArcadeError(`${subject} has no ${path}.`);
  }
  const what =
    last?.origin === 'key'
      ? `${subject} has ${path}, whose name`
      : path
        ? `${subject}'s ${path}`
        : subject;
  throw new ArcadeError(`${what} must be ${issue.message}, not ${quote(issue.input)}.`);
}

const ANumber = v.number('a number');

// The keys are deliberately in a different order from an `Area`'s. Otherwise V8 would give both
// objects one hidden class, and store every area's numbers in a slower form.
export const AreaSchema = v.object(
  { maxY: ANumber, maxX: ANumber, minY: ANumber, minX: ANumber },
  'an object',
);

export function checkValues({ name, fields }: Component, values: object): void {
  for (const [field, value] of Object.entries(values)) {
    if (!Object.hasOwn(fields, field))
      throw unknownName(`${name} field`, field, Object.keys(fields));
    if (typeof value !== 'number') check(`${name}.${field}`, ANumber, value);
  }
}

/** The games that this copy's `defineGame` made. Components are numbered per copy of the package. */
export const userGames = new WeakSet<object>();

export function requireDefinition(subject: string, value: unknown): GameDefinition {
  if (userGames.has(value as object)) return value as GameDefinition;
  const isOfAnotherCopy = typeof value === 'object' && value !== null && 'spec' in value;
  throw new ArcadeError(
    isOfAnotherCopy
      ? `${subject} was not made by this copy of liftoff-arcade: use the one that it imports, with npx.`
      : `${subject} must be what defineGame returns, not ${quote(value)}.`,
  );
}
