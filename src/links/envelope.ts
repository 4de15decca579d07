import { ArcadeError, quote } from '../engine/errors.ts';
import { Hasher } from '../engine/hasher.ts';
import { ReplayError } from '../engine/replay/format.ts';

// Bytes in a link's fragment: `#challenge=VERSION.` and then their length, a check and the bytes,
// in base 62. Chat apps take `_` for italics and trim `-`, but leave letters and digits alone.

const VERSION = 1;
export const MAX_LINK_LENGTH = 8000;

const DIGITS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
const BASE = BigInt(DIGITS.length);
const [LENGTH_DIGITS, CHECK_DIGITS] = [3, 6];
/** Redirects escape the marks, and mail breaks long lines. */
const FRAGMENT = /(?:#|%23)challenge(?:(?:=|%3D)(\d*)\.?([0-9A-Za-z\r\n]*))?/i;

const CUT_SHORT = 'The link was cut short. Ask for it again, and copy all of it.';
const CHANGED = 'The link was changed after it was made. Ask for it again.';

function toDigits(value: bigint, width = 0): string {
  let text = '';
  for (let rest = value; rest > 0; rest /= BASE) text = DIGITS[Number(rest % BASE)] + text;
  return text.padStart(width, '0');
}

function fromDigits(text: string): bigint {
  let value = 0n;
  for (const digit of text) value = value * BASE + BigInt(DIGITS.indexOf(digit));
  return value;
}

const checkOf = (body: string): string =>
  toDigits(BigInt(new Hasher().text(body).high >>> 0), CHECK_DIGITS);

/** Whether the text has a challenge link in it, sound or not, and is no JSON file. */
export function holdsLink(text: string): boolean {
  return !text.trimStart().startsWith('{') && FRAGMENT.test(text);
}

/** The challenge in a text that has been read, as the fragment of a URL. */
export function fragmentOf(text: string): string {
  return `#challenge=${VERSION}.${partsOf(text).code}`;
}

function partsOf(text: string): { version: string; code: string } {
  const match = FRAGMENT.exec(text);
  if (!match)
    throw new ReplayError('The link holds no challenge: its part from "#" on is missing.');
  const [, version = '', wrapped = ''] = match;
  return { version, code: wrapped.replace(/[\r\n]/g, '') };
}

function readBase(base: string): URL {
  try {
    return new URL(base);
  } catch {
    throw new ArcadeError(`The base must be the site's whole URL, not ${quote(base)}.`);
  }
}

/** Undefined if the link would be too long. */
export function seal(bytes: readonly number[], base: string): string | undefined {
  const url = readBase(base);
  if (bytes.length > MAX_LINK_LENGTH) return undefined;
  // The 1 keeps leading zeros.
  const body = toDigits(
    BigInt(`0x1${bytes.map((one) => one.toString(16).padStart(2, '0')).join('')}`),
  );
  url.hash = `challenge=${VERSION}.${toDigits(BigInt(body.length), LENGTH_DIGITS)}${checkOf(body)}${body}`;
  return url.href.length <= MAX_LINK_LENGTH ? url.href : undefined;
}

/** Whatever comes before the link or after it is passed over. */
export function unseal(text: string): Uint8Array {
  const { version, code } = partsOf(text);
  if (Number(version) > VERSION) {
    throw new ReplayError(
      `The link has version ${version.slice(0, 9)}, which needs a newer Liftoff Arcade: this one reads up to version ${VERSION}.`,
    );
  }
  const start = LENGTH_DIGITS + CHECK_DIGITS;
  if (code.length <= start) throw new ReplayError(CUT_SHORT);
  const length = Number(fromDigits(code.slice(0, LENGTH_DIGITS)));
  const body = code.slice(start, start + length);
  const isSound = checkOf(body) === code.slice(LENGTH_DIGITS, start);
  if (body.length < length && !isSound) throw new ReplayError(CUT_SHORT);
  if (body.length < length || !isSound || Number(version) !== VERSION)
    throw new ReplayError(CHANGED);
  if (length > MAX_LINK_LENGTH) {
    throw new ReplayError('The link is too long: the limit is 8,000 characters.');
  }
  const hex = fromDigits(body).toString(16).slice(1);
  return Uint8Array.from(hex.match(/../g) ?? [], (pair) => parseInt(pair, 16));
}
