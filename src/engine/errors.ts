import { withSourceLine } from './source-line.ts';

/** An error in what the caller asked for. Its message is a sentence that can be shown to a player. */
export class ArcadeError extends Error {
  override name = 'ArcadeError';
}

/** An error thrown inside a system, with the system's name, the tick, and the file and line. */
export class SystemError extends Error {
  override name = 'SystemError';

  constructor(
    readonly system: string,
    readonly tick: number,
    cause: unknown,
  ) {
    const message = `The system "${system}" failed on tick ${tick}: ${messageOf(cause)}`;
    super(withSourceLine(message, cause), { cause });
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Characters that can control a terminal, break a line or reverse text. */
const CONTROLS = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

/** Text that is safe to show as one line: each control character becomes a JSON escape. */
export function printable(text: string): string {
  return text.replace(
    CONTROLS,
    (found) => `\\u${found.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** Formats any value for an error message: short, and with control characters escaped. */
export function quote(value: unknown): string {
  if (typeof value === 'string') {
    return printable(JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value));
  }
  if (Array.isArray(value)) return 'a list';
  if (typeof value === 'function') return 'a function';
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}

export function unknownName(what: string, name: unknown, known: readonly string[]): ArcadeError {
  const hint = known.length > 0 ? `choose from ${known.join(', ')}` : 'there are none';
  return new ArcadeError(`Unknown ${what} ${quote(name)}: ${hint}.`);
}

export function requireFinite(name: string, value: unknown): asserts value is number {
  if (!Number.isFinite(value)) {
    throw new ArcadeError(`${name} must be a finite number, not ${quote(value)}.`);
  }
}

export function requireBoolean(name: string, value: unknown): asserts value is boolean {
  if (typeof value !== 'boolean') {
    throw new ArcadeError(`${name} must be true or false, not ${quote(value)}.`);
  }
}

/** Whether the value is an object, and not an array or null. */
export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export function requireObject(name: string, value: unknown): asserts value is object {
  if (!isRecord(value)) throw new ArcadeError(`${name} must be an object, not ${quote(value)}.`);
}

/** What `action` returns, or undefined if it throws. With `expected`, other errors are rethrown. */
export function unlessThrows<T>(action: () => T, expected?: typeof ArcadeError): T | undefined {
  try {
    return action();
  } catch (error) {
    if (expected && !(error instanceof expected)) throw error;
    return undefined;
  }
}
