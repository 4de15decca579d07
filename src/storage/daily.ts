const DAY_MS = 24 * 60 * 60 * 1000;

/** The UTC date as a number: 20270131 on the last day of January 2027. */
export function dailySeed(time: number): number {
  const date = new Date(time);
  return date.getUTCFullYear() * 10_000 + (date.getUTCMonth() + 1) * 100 + date.getUTCDate();
}

/** A daily run may end after midnight. */
export function isDaily({ seed, date }: { seed: number; date: number }): boolean {
  return seed === dailySeed(date) || seed === dailySeed(date - DAY_MS);
}
