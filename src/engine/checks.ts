import * as v from 'valibot';
import { ArcadeError, isRecord, quote } from './errors.ts';

// A game may be written in plain JavaScript, so what it declares is checked as it is defined. Each
// schema's message completes the sentence "… must be".

export const satisfying = (what: string, test: (value: never) => unknown): v.GenericSchema =>
  v.custom((value) => value !== undefined && value !== null && Boolean(test(value as never)), what);
export const AnObject = satisfying('an object', isRecord);
export const AFunction = v.function('a function');
export const AName = satisfying(
  'a name',
  (name: string) => typeof name === 'string' && name !== '',
);

/** An object whose values each match `values`. If `names` are given, no other key is allowed. */
export function recordOf(values: v.GenericSchema, names?: readonly string[]): v.GenericSchema {
  const keys = names ? v.picklist(names, `one of ${names.join(', ')}`) : v.string();
  return v.pipe(AnObject, v.record(keys, values));
}

/** Throws for the first problem in `value`. `subject` begins the message, as in "The game". */
export function check(subject: string, schema: v.GenericSchema, value: unknown): void {
  const [issue] = v.safeParse(schema, value, { abortEarly: true }).issues ?? [];
  if (!issue) return;
  const path = v.getDotPath(issue);
  const last = issue.path?.at(-1);
  const isKey = last?.origin === 'key';
  if (isKey && last.value === undefined) throw new ArcadeError(`${subject} has no ${path}.`);
  const part = isKey ? ` has ${path}, whose name` : `'s ${path}`;
  throw new ArcadeError(
    `${subject}${path ? part : ''} must be ${issue.message}, not ${quote(issue.input)}.`,
  );
}
