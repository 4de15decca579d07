// These functions use only + - * / and sqrt. JavaScript engines give slightly different results for
// Math.sin, Math.pow and the like, which would make replays differ between browsers.

/** A run takes this many steps a second, on any display. */
export const TICKS_PER_SECOND = 60;

/** Converts seconds to ticks. */
export function seconds(count: number): number {
  return Math.round(count * TICKS_PER_SECOND);
}

/** Converts an amount per second to an amount per tick. */
export function perSecond(rate: number): number {
  return rate / TICKS_PER_SECOND;
}

/** Keeps `value` between `min` and `max`. */
export function clamp(value: number, min: number, max: number): number {
  return Math.min(Math.max(value, min), max);
}

/** A vector's length. Unlike `Math.hypot`, it is the same in every browser. */
export function length(x: number, y: number, z = 0): number {
  return Math.sqrt(x * x + y * y + z * z);
}

/** `base` raised to `exponent`, which must be an integer of 0 or more. */
export function power(base: number, exponent: number): number {
  let result = 1;
  for (let square = base, rest = exponent; rest >= 1; rest = Math.floor(rest / 2)) {
    if (Math.floor(rest) % 2 === 1) result *= square;
    square *= square;
  }
  return result;
}

/** The sine of an angle in turns, where 1 is 360°. Accurate to 1e-9. */
export function sinTurns(turns: number): number {
  // Reduces the angle to within a quarter turn of 0, where the series below is accurate.
  const nearest = turns - Math.round(turns);
  const folded = Math.abs(nearest) > 0.25 ? Math.sign(nearest) * 0.5 - nearest : nearest;
  const angle = folded * 2 * Math.PI;
  // The Taylor series, from its smallest term inward.
  let sum = 1;
  for (let n = 14; n > 0; n -= 2) sum = 1 - (sum * angle * angle) / (n * (n + 1));
  return angle * sum;
}

/** The cosine of an angle in turns, where 1 is 360°. */
export function cosTurns(turns: number): number {
  return sinTurns(turns + 0.25);
}

/** Like `Math.atan2(y, x)`, but in turns, from -0.5 to 0.5. Accurate to 1e-9. */
export function turnsOf(x: number, y: number): number {
  const size = length(x, y);
  if (size === 0) return 0;
  // The first guess is the nearest axis.
  let turns = Math.abs(x) >= Math.abs(y) ? (x > 0 ? 0 : y < 0 ? -0.5 : 0.5) : Math.sign(y) / 4;
  // Each round adds the sine of the remaining error, which leaves about the cube of that error.
  for (let round = 0; round < 3; round++) {
    turns += (y * cosTurns(turns) - x * sinTurns(turns)) / size / (2 * Math.PI);
  }
  return turns;
}
