// Built from + - * / and sqrt alone: JavaScript engines disagree on the last bits of the rest.

export const TICKS_PER_SECOND = 60;

export function seconds(count: number): number {
  return Math.round(count * TICKS_PER_SECOND);
}

export function perSecond(rate: number): number {
  return rate / TICKS_PER_SECOND;
}

export function clamp(value: number, min: number, max: number): number {
  return Math.min(Math.max(value, min), max);
}

export function length(x: number, y: number, z = 0): number {
  return Math.sqrt(x * x + y * y + z * z);
}

/** `base` to a whole power of 0 or more. */
export function power(base: number, exponent: number): number {
  let result = 1;
  for (let square = base, rest = exponent; rest >= 1; rest = Math.floor(rest / 2)) {
    if (Math.floor(rest) % 2 === 1) result *= square;
    square *= square;
  }
  return result;
}

/** The sine of an angle given in whole turns, to within 1e-9. */
export function sinTurns(turns: number): number {
  const nearest = turns - Math.round(turns);
  const folded = Math.abs(nearest) > 0.25 ? Math.sign(nearest) * 0.5 - nearest : nearest;
  const angle = folded * 2 * Math.PI;
  // The Taylor series, from its smallest term inward.
  let sum = 1;
  for (let n = 14; n > 0; n -= 2) sum = 1 - (sum * angle * angle) / (n * (n + 1));
  return angle * sum;
}

export function cosTurns(turns: number): number {
  return sinTurns(turns + 0.25);
}

/** The angle of a direction, from -0.5 to 0.5 turns, to within 1e-9. */
export function turnsOf(x: number, y: number): number {
  const size = length(x, y);
  if (size === 0) return 0;
  let turns = Math.abs(x) >= Math.abs(y) ? (x > 0 ? 0 : y < 0 ? -0.5 : 0.5) : Math.sign(y) / 4;
  // Each round adds the sine of what is left, and so cubes the error.
  for (let round = 0; round < 3; round++) {
    turns += (y * cosTurns(turns) - x * sinTurns(turns)) / size / (2 * Math.PI);
  }
  return turns;
}
