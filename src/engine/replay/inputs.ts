import { AXIS_STEPS, type Input } from '../input.ts';

// An input as one small whole number, and stretches of them as text.

const SIDE = 2 * AXIS_STEPS + 1;
/** One letter for each of the nine directions that keys can give; a capital fires. */
const LETTERS = 'abcdefghi';

/** One input, held for some ticks. */
export interface Stretch {
  readonly code: number;
  readonly ticks: number;
}

function codeOf(stepsX: number, stepsY: number, fire: boolean): number {
  return 2 * ((stepsY + AXIS_STEPS) * SIDE + stepsX + AXIS_STEPS) + (fire ? 1 : 0);
}

const stepsXOf = (code: number): number => ((code >> 1) % SIDE) - AXIS_STEPS;
const stepsYOf = (code: number): number => Math.floor((code >> 1) / SIDE) - AXIS_STEPS;

export function encodeInput({ x, y, fire }: Required<Input>): number {
  return codeOf(Math.round(x * AXIS_STEPS), Math.round(y * AXIS_STEPS), fire) | 0;
}

export function decodeInput(code: number, into: Input): void {
  into.x = stepsXOf(code) / AXIS_STEPS;
  into.y = stepsYOf(code) / AXIS_STEPS;
  into.fire = code % 2 === 1;
}

export function writeStretch({ code, ticks }: Stretch): string {
  const [x, y, fire] = [stepsXOf(code), stepsYOf(code), code % 2 === 1];
  const count = ticks > 1 ? String(ticks) : '';
  if (x % AXIS_STEPS !== 0 || y % AXIS_STEPS !== 0) {
    return count + (fire ? `[${x},${y}]` : `(${x},${y})`);
  }
  const letter = LETTERS[3 * (y / AXIS_STEPS + 1) + x / AXIS_STEPS + 1];
  return count + (fire ? letter.toUpperCase() : letter);
}

/** Reads stretches one at a time, so that nothing is ever expanded. */
export class StretchReader {
  /** How many characters have been read. */
  position = 0;
  private readonly pattern =
    /([1-9]\d{0,15})?(?:([a-iA-I])|\((-?\d{1,3}),(-?\d{1,3})\)|\[(-?\d{1,3}),(-?\d{1,3})\])/y;

  constructor(private readonly text: string) {}

  /** Undefined at the end of the text, or at something that is no stretch. */
  next(): Stretch | undefined {
    this.pattern.lastIndex = this.position;
    const match = this.pattern.exec(this.text);
    if (!match) return undefined;
    const letter = match[2] as string | undefined;
    const index = letter ? LETTERS.indexOf(letter.toLowerCase()) : 0;
    const x = letter ? ((index % 3) - 1) * AXIS_STEPS : Number(match[3] ?? match[5]);
    const y = letter ? (Math.floor(index / 3) - 1) * AXIS_STEPS : Number(match[4] ?? match[6]);
    if (Math.abs(x) > AXIS_STEPS || Math.abs(y) > AXIS_STEPS) return undefined;
    this.position = this.pattern.lastIndex;
    const fire = letter ? letter !== LETTERS[index] : match[5] !== undefined;
    return { code: codeOf(x, y, fire), ticks: Number(match[1] ?? 1) };
  }
}
