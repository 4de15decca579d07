import { AXIS_STEPS, bitOf, BUTTONS, type Button, type Input, type TickInput } from '../input.ts';
import { MOST_SEATS } from '../seats.ts';

// Encodes an input as one whole number, its code, and a run's inputs as run-length encoded text.
// `12f` is right for 12 ticks, `(64,0)` is half right for one tick, and `[64,0]` adds fire.
// In a run for two, the second seat's inputs follow the first's, after a `|`.

const VALUES_PER_AXIS = 2 * AXIS_STEPS + 1;
const BUTTON_BITS = BUTTONS.length;
/** One letter for each of the nine directions that keys can give. A capital means fire is down. */
const LETTERS = 'abcdefghi';
const ZERO = '0'.charCodeAt(0);
const FIRE = bitOf('fire');

/** The prefix that marks each button other than fire. The type requires one for every button. */
const BUTTON_PREFIXES: Readonly<Record<Exclude<Button, 'fire'>, string>> = { alt: '!' };
const PREFIXED_BUTTONS = Object.entries(BUTTON_PREFIXES).map(([button, prefix]) => ({
  bit: bitOf(button as Button),
  prefix,
}));

const SEAT_SEPARATOR = '|';
/** How many codes there are. A number holds both seats' codes exactly. */
const CODE_COUNT = (VALUES_PER_AXIS * VALUES_PER_AXIS) << BUTTON_BITS;

/** Each seat's part of a run's written inputs. Any beyond one too many are left out. */
export const splitSeats = (inputs: string): string[] =>
  inputs.split(SEAT_SEPARATOR, MOST_SEATS + 1);

export const joinSeats = (parts: readonly string[]): string => parts.join(SEAT_SEPARATOR);

/** One input, held for some ticks. */
export interface Stretch {
  readonly code: number;
  readonly ticks: number;
}

function codeOf(stepsX: number, stepsY: number, buttons: number): number {
  return (((stepsY + AXIS_STEPS) * VALUES_PER_AXIS + stepsX + AXIS_STEPS) << BUTTON_BITS) | buttons;
}

const CODES_BY_LETTER = new Map(
  LETTERS.split('').flatMap((letter, index): [string, number][] => {
    const x = ((index % 3) - 1) * AXIS_STEPS;
    const y = (Math.floor(index / 3) - 1) * AXIS_STEPS;
    return [
      [letter, codeOf(x, y, 0)],
      [letter.toUpperCase(), codeOf(x, y, FIRE)],
    ];
  }),
);

const stepsXOf = (code: number): number => ((code >> BUTTON_BITS) % VALUES_PER_AXIS) - AXIS_STEPS;
const stepsYOf = (code: number): number =>
  Math.floor((code >> BUTTON_BITS) / VALUES_PER_AXIS) - AXIS_STEPS;

export function encodeInput({ x, y, buttons }: TickInput): number {
  return codeOf(Math.round(x * AXIS_STEPS), Math.round(y * AXIS_STEPS), buttons);
}

export function decodeInput(code: number, into: Input): void {
  into.x = stepsXOf(code) / AXIS_STEPS;
  into.y = stepsYOf(code) / AXIS_STEPS;
  for (let i = 0; i < BUTTONS.length; i++) into[BUTTONS[i]] = (code & (1 << i)) !== 0;
}

/** One number for all seats' inputs on a tick. */
export function encodeSeats(inputs: readonly TickInput[]): number {
  let code = 0;
  for (let seat = inputs.length - 1; seat >= 0; seat--)
    code = code * CODE_COUNT + encodeInput(inputs[seat]);
  return code;
}

export function decodeSeats(code: number, count: number): Input[] {
  const inputs: Input[] = [];
  for (let rest = code; inputs.length < count; rest = Math.floor(rest / CODE_COUNT)) {
    inputs.push({});
    decodeInput(rest % CODE_COUNT, inputs[inputs.length - 1]);
  }
  return inputs;
}

/** Whether written inputs press any button but `fire`. */
export function usesExtraButtons(inputs: string): boolean {
  return PREFIXED_BUTTONS.some(({ prefix }) => inputs.includes(prefix));
}

export function writeStretch({ code, ticks }: Stretch): string {
  const [x, y, fire] = [stepsXOf(code), stepsYOf(code), (code & FIRE) !== 0];
  let start = ticks > 1 ? String(ticks) : '';
  for (const { bit, prefix } of PREFIXED_BUTTONS) if (code & bit) start += prefix;
  if (x % AXIS_STEPS !== 0 || y % AXIS_STEPS !== 0) {
    return start + (fire ? `[${x},${y}]` : `(${x},${y})`);
  }
  const letter = LETTERS[3 * (y / AXIS_STEPS + 1) + x / AXIS_STEPS + 1];
  return start + (fire ? letter.toUpperCase() : letter);
}

/** Reads stretches one at a time, so that a long run is never expanded in memory. */
export class StretchReader {
  /** How many characters have been read, up to the end of the last valid stretch. */
  position = 0;
  private cursor = 0;

  constructor(private readonly text: string) {}

  /** Undefined at the end of the text, or at text that can't be read. */
  next(): Stretch | undefined {
    this.cursor = this.position;
    const ticks = this.digits(16) ?? 1;
    const buttons = this.prefixes();
    const code = this.input();
    if (ticks === 0 || code === undefined) return undefined;
    this.position = this.cursor;
    return { code: code | buttons, ticks };
  }

  private prefixes(): number {
    let buttons = 0;
    for (const { bit, prefix } of PREFIXED_BUTTONS) {
      if (this.text[this.cursor] !== prefix) continue;
      this.cursor++;
      buttons |= bit;
    }
    return buttons;
  }

  private input(): number | undefined {
    const first = this.text[this.cursor++];
    if (first !== '(' && first !== '[') return CODES_BY_LETTER.get(first);
    const fire = first === '[';
    const x = this.axis(',');
    const y = this.axis(fire ? ']' : ')');
    return x === undefined || y === undefined ? undefined : codeOf(x, y, fire ? FIRE : 0);
  }

  private axis(endCharacter: string): number | undefined {
    const isNegative = this.text[this.cursor] === '-';
    if (isNegative) this.cursor++;
    const steps = this.digits(3) ?? Infinity;
    if (steps > AXIS_STEPS || this.text[this.cursor++] !== endCharacter) return undefined;
    return isNegative ? 0 - steps : steps;
  }

  /** Reads up to `most` digits. A regular expression would be too slow on the largest files. */
  private digits(most: number): number | undefined {
    const start = this.cursor;
    let value = 0;
    for (; this.cursor < start + most; this.cursor++) {
      const digit = this.text.charCodeAt(this.cursor) - ZERO;
      if (!(digit >= 0 && digit <= 9)) break;
      value = 10 * value + digit;
    }
    return this.cursor > start ? value : undefined;
  }
}
