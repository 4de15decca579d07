const DAY_MS = 24 * 60 * 60 * 1000;

/** The UTC date as a number: 20270131 on the last day of January 2027. */
export function dailySeed(time: number): number {
  const date = new Date(time);
  return date.getUTCFullYear() * 10_000 + (date.getUTCMonth() + 1) * 100 + date.getUTCDate();
}

/** When the day of a daily seed begins. */
export function dayOf(seed: number): number {
  return Date.UTC(Math.floor(seed / 10_000), (Math.floor(seed / 100) % 100) - 1, seed % 100);
}

/** A run on the day's seed counts however it was begun, and may end after midnight. */
export function isDaily(run: { seed: number; date: number; course?: string }): boolean {
  const { seed, date, course } = run;
  return course === 'daily' || seed === dailySeed(date) || seed === dailySeed(date - DAY_MS);
}
