import * as v from 'valibot';
import { ReplayError } from './format.ts';

export interface DocumentKind<Schema extends v.GenericSchema> {
  /** As a message calls it, such as "replay". */
  readonly noun: string;
  readonly type: string;
  readonly formatVersion: number;
  readonly schema: Schema;
}

/** Reads one of the arcade's JSON files, or says what is wrong with it. */
export function readDocument<Schema extends v.GenericSchema>(
  text: string,
  { noun, type, formatVersion, schema }: DocumentKind<Schema>,
): v.InferOutput<Schema> {
  const unrelated = `The file is not a Liftoff Arcade ${noun}`;
  // Trimming also drops a byte order mark.
  const json = text.trim();
  if (json === '') throw new ReplayError('The file is empty.');
  let value: unknown;
  try {
    value = JSON.parse(json);
  } catch {
    if (!json.startsWith('{')) throw new ReplayError(`${unrelated}: it is not JSON.`);
    const cause = json.endsWith('}') ? 'damaged or truncated' : 'truncated';
    throw new ReplayError(`The file is ${cause}: its JSON is incomplete or invalid.`);
  }
  if (!v.is(v.object({ type: v.literal(type) }), value)) throw new ReplayError(`${unrelated}.`);
  if (v.is(v.object({ formatVersion: v.pipe(v.number(), v.gtValue(formatVersion)) }), value)) {
    throw new ReplayError(
      `The ${noun} has format version ${value.formatVersion}, which needs a newer Liftoff Arcade: this one reads version ${formatVersion}.`,
    );
  }
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const field = v.getDotPath(result.issues[0])?.slice(0, 60);
  throw new ReplayError(`The ${noun} is damaged: its "${field}" is missing or invalid.`);
}
