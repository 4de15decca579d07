import type { Options, OptionSpecs } from '#engine';
import type { SavedProgress } from './progress-store.ts';

const HOUR_MS = 60 * 60 * 1000;
const DAY_MS = 24 * HOUR_MS;
/** Time zones run from 14 hours ahead of UTC to 12 behind. */
const [MOST_AHEAD_MS, MOST_BEHIND_MS] = [14 * HOUR_MS, 12 * HOUR_MS];

/** The player's own date as a number: 20270131 on the last day of January 2027. */
export function dailySeed(time = Date.now()): number {
  const date = new Date(time);
  return date.getFullYear() * 10_000 + (date.getMonth() + 1) * 100 + date.getDate();
}

/** When the date of a daily seed begins in UTC. */
export function startOfDay(seed: number): number {
  return Date.UTC(Math.floor(seed / 10_000), (Math.floor(seed / 100) % 100) - 1, seed % 100);
}

/** The date of a daily seed, in days from 1970. */
export function dayNumber(seed: number): number {
  return startOfDay(seed) / DAY_MS;
}

/**
 * Whether a run was played on its day's daily seed, however it was started. It may end after
 * midnight, and any time zone is accepted, so the answer doesn't change when the player travels.
 */
export function isDaily(run: { seed: number; date: number; course?: string }): boolean {
  const { seed, date, course } = run;
  const start = startOfDay(seed);
  const isDate =
    new Date(start).getUTCDate() === seed % 100 &&
    new Date(start).getUTCFullYear() === Math.floor(seed / 10_000);
  const isInTime = date >= start - MOST_AHEAD_MS && date < start + 2 * DAY_MS + MOST_BEHIND_MS;
  return course === 'daily' || (isDate && isInTime);
}

export function msToNextDay(time: number): number {
  // A day on which the clocks change is not 24 hours long.
  return new Date(time).setHours(24, 0, 0, 0) - time;
}

/** The options of a daily seed: each one's default, or if it has none (a twist), that day's choice. */
export function dailyOptions(specs: OptionSpecs, seed: number): Options {
  const day = dayNumber(seed);
  const entries = Object.entries(specs).map(([name, spec]) => [
    name,
    'choices' in spec ? (spec.initial ?? spec.choices[day % spec.choices.length]) : spec.initial,
  ]);
  return Object.fromEntries(entries) as Options;
}

/** The daily pilot skips a turn as the twists come round, so that each pair waits for all others. */
export function dailyPilot<Pilot>(
  pilots: readonly Pilot[],
  twistCount: number,
  seed: number,
): Pilot {
  const day = dayNumber(seed);
  const rounds = twistCount > 0 ? Math.floor(day / twistCount) : 0;
  return pilots[(day + rounds) % pilots.length];
}

/** The daily seed of the date that is `days` before that of `seed`. */
export function seedDaysBefore(seed: number, days: number): number {
  const date = new Date(startOfDay(seed) - days * DAY_MS);
  return date.getUTCFullYear() * 10_000 + (date.getUTCMonth() + 1) * 100 + date.getUTCDate();
}

/**
 * The longest series of consecutive days that ends yesterday or later. Later days count, so setting
 * the clock back loses no streak. A grace day joins a series but adds nothing to its length.
 */
export function streakOf({ days, graceDays = [] }: SavedProgress, time: number): number {
  const yesterday = dayNumber(dailySeed(time)) - 1;
  let [longest, length] = [0, 0];
  [...new Set([...days, ...graceDays])]
    .sort((a, b) => a - b)
    .forEach((day, i, all) => {
      length = (day - 1 === all[i - 1] ? length : 0) + Number(days.includes(day));
      if (day >= yesterday) longest = Math.max(longest, length);
    });
  return longest;
}
