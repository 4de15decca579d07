import * as v from 'valibot';
import { quote, unlessThrows } from '../errors.ts';
import { ReplayError } from './format.ts';

/** A four-hour replay has about 4,400 JSON values. Millions would block `JSON.parse` for seconds. */
const MAX_VALUES = 250_000;

export interface DocumentKind<Schema extends v.GenericSchema> {
  /** What error messages call the file, such as "replay". */
  readonly noun: string;
  readonly type: string;
  readonly formatVersion: number;
  readonly schema: Schema;
  readonly maxValues?: number;
}

/** The text without any byte order mark, or Markdown code fence added by a chat app. */
export function bareJson(text: string): string {
  return text
    .trim()
    .replace(/^```\w*|```$/g, '')
    .trim();
}

/** Parses one of the arcade's JSON files, or throws an error that says what is wrong. */
export function readDocument<Schema extends v.GenericSchema>(
  text: string,
  { noun, type, formatVersion, schema, maxValues = MAX_VALUES }: DocumentKind<Schema>,
): v.InferOutput<Schema> {
  const unrelated = `The file is not a Liftoff Arcade ${noun}`;
  const json = bareJson(text);
  if (json === '') throw new ReplayError('The file is empty.');
  if (!json.startsWith('{')) throw new ReplayError(`${unrelated}: it is not a JSON object.`);
  if (hasTooManyValues(json, maxValues)) {
    throw new ReplayError(
      `The file is too large: the limit is ${String(maxValues).replace(/\B(?=(\d{3})+$)/g, ',')} JSON values.`,
    );
  }
  const value = unlessThrows((): unknown => JSON.parse(json));
  if (value === undefined) {
    const cause = json.endsWith('}') ? 'damaged or truncated' : 'truncated';
    throw new ReplayError(`The file is ${cause}: its JSON is incomplete or invalid.`);
  }
  if (!v.is(v.object({ type: v.literal(type) }), value)) throw new ReplayError(`${unrelated}.`);
  if (v.is(v.object({ formatVersion: v.pipe(v.number(), v.gtValue(formatVersion)) }), value)) {
    throw new ReplayError(
      `The ${noun} has format version ${value.formatVersion}, which needs a newer Liftoff Arcade: this one reads up to version ${formatVersion}.`,
    );
  }
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const field = quote(v.getDotPath(result.issues[0]));
  throw new ReplayError(`The ${noun} is damaged: its ${field} is missing or invalid.`);
}

/** Outside strings, each comma or opening bracket starts a value. */
function hasTooManyValues(json: string, maxValues: number): boolean {
  if (json.length <= maxValues) return false;
  let values = 0;
  let inString = false;
  for (let i = 0; i < json.length && values <= maxValues; i++) {
    const character = json[i];
    if (character === '"') inString = !inString;
    else if (character === '\\') i++;
    else if (!inString && (character === ',' || character === '[' || character === '{')) values++;
  }
  return values > maxValues;
}
