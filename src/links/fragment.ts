import { ArcadeError, Hasher, quote, ReplayError, unlessThrows } from '#engine';
import { holdsCourse } from './course.ts';
import { SEARCHED_LENGTH, unwrap } from './unwrap.ts';

// Stores bytes in a link's fragment: `#challenge=VERSION.`, then a code: a length, a checksum and
// the bytes. The code is in base 62, as chat apps treat `_` as italics and trim `-`.

/** The newest version. A link is written in the oldest that can hold it. */
const VERSION = 3;
export const MAX_LINK_LENGTH = 8000;

const DIGITS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
const BASE = BigInt(DIGITS.length);
const [LENGTH_DIGITS, CHECKSUM_DIGITS] = [3, 6];
const BODY_START = LENGTH_DIGITS + CHECKSUM_DIGITS;
/** Matches a challenge even without its `#`, which some mail filters replace. */
const FRAGMENT = /(?:#challenge|challenge(?==\d+\.\w{9}))(?:=(?:(\d+)\.)?([0-9A-Z]*))?/gi;
/** The start of a JSON file. A brace alone isn't enough, because RTF starts with one too. */
const JSON_START = /^\s*(```\w*\s*)?\{(?!\\)/;

const CUT_SHORT = 'The link was cut short. Ask for it again, and copy all of it.';
const CHANGED = 'The link was changed after it was made. Ask for it again.';
const CUT_OR_CHANGED = 'The link was cut short or changed. Ask for it again, and copy all of it.';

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

/** From version 2 on, the checksum covers the version too. */
function checksumOf(version: number, body: string): string {
  const { high } = new Hasher().text(version === 1 ? body : `${version}.${body}`);
  return toDigits(BigInt(high >>> 0), CHECKSUM_DIGITS);
}

/** Whether the text has a challenge link in it, valid or not, and is not a JSON file. */
export function holdsChallenge(text: string): boolean {
  return !JSON_START.test(text) && withoutSpaces(unwrap(text)).search(FRAGMENT) >= 0;
}

/** Whether the text has a challenge link or a course link in it. */
export function holdsLink(text: string): boolean {
  return holdsChallenge(text) || (!JSON_START.test(text) && holdsCourse(text));
}

/**
 * For each different challenge in a text, a function that gives it as a clean URL fragment, or
 * throws if it is damaged.
 */
export function fragmentsIn(text: string): (() => string)[] {
  const plain = unwrap(text);
  return linksIn(text, plain).map(
    (link) => () => `#challenge=${link.version}.${verified(link, plain)}`,
  );
}

/** A link states its own length, so spaces can be removed without taking in the words after it. */
const withoutSpaces = (plain: string): string => plain.replaceAll(' ', '');

interface FoundLink {
  readonly version: string;
  readonly code: string;
}

/** One copy of each challenge, the longest, as mail often holds a shortened copy too. */
function linksIn(text: string, plain: string): FoundLink[] {
  const links = [...withoutSpaces(plain).matchAll(FRAGMENT)].map(([, version, code = '']) => ({
    version,
    code,
  }));
  if (links.length === 0) {
    if (text.length > SEARCHED_LENGTH)
      throw new ReplayError('The text holds no challenge in its first 250,000 characters.');
    throw new ReplayError(
      holdsCourse(text)
        ? 'The link holds no challenge, only a course to play in the arcade.'
        : 'The link holds no challenge: its part from "#" on is missing.',
    );
  }
  const longestFirst = links.toSorted((a, b) => b.code.length - a.code.length);
  const complete = links.filter(({ version, code }) => version && code.length >= BODY_START);
  const starts = [...new Set(complete.map(({ code }) => code.slice(0, BODY_START)))];
  if (starts.length < 2) return [longestFirst[0]];
  return starts.flatMap((start) => longestFirst.find(({ code }) => code.startsWith(start)) ?? []);
}

/** A link's length, checksum and body, without any words that followed it. */
function verified({ version, code }: FoundLink, plain: string): string {
  if (Number(version) > VERSION) {
    throw new ReplayError(
      `The link has version ${version.slice(0, 9)}, which needs a newer Liftoff Arcade: this one reads up to version ${VERSION}.`,
    );
  }
  if (code.length <= BODY_START) throw new ReplayError(CUT_SHORT);
  const length = Number(fromDigits(code.slice(0, LENGTH_DIGITS)));
  const body = code.slice(BODY_START, BODY_START + length);
  const fullCode = code.slice(0, BODY_START) + body;
  const checksumMatches =
    checksumOf(Number(version), body) === code.slice(LENGTH_DIGITS, BODY_START);
  if (body.length < length && !checksumMatches) throw new ReplayError(CUT_SHORT);
  // After a line break, a cut link followed by words looks the same as a changed link.
  if (!checksumMatches && !plain.includes(fullCode)) throw new ReplayError(CUT_OR_CHANGED);
  if (body.length < length || !checksumMatches || !(Number(version) >= 1))
    throw new ReplayError(CHANGED);
  if (length > MAX_LINK_LENGTH) {
    throw new ReplayError('The link is too long: the limit is 8,000 characters.');
  }
  return fullCode;
}

/** A link to `base` that holds the bytes, or undefined if the link would be too long. */
export function bytesToLink(
  bytes: readonly number[],
  base: string,
  version = 1,
): string | undefined {
  const url = unlessThrows(() => new URL(base));
  if (!url) throw new ArcadeError(`The base must be the site's whole URL, not ${quote(base)}.`);
  if (bytes.length > MAX_LINK_LENGTH) return undefined;
  const hex = bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('');
  // A leading 1 keeps the leading zero bytes from being lost in the number.
  const body = toDigits(BigInt(`0x1${hex}`));
  url.hash = `challenge=${version}.${toDigits(BigInt(body.length), LENGTH_DIGITS)}${checksumOf(version, body)}${body}`;
  return url.href.length <= MAX_LINK_LENGTH ? url.href : undefined;
}

/** The bytes in a text's one link. Any text before or after the link is ignored. */
export function bytesFromLink(text: string): Uint8Array {
  const plain = unwrap(text);
  const links = linksIn(text, plain);
  if (links.length > 1)
    throw new ReplayError(`There are ${links.length} different challenges: give one at a time.`);
  const hex = fromDigits(verified(links[0], plain).slice(BODY_START)).toString(16).slice(1);
  return Uint8Array.from(hex.match(/../g) ?? [], (pair) => parseInt(pair, 16));
}
