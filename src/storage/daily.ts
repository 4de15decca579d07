import type { Options, OptionSpecs } from '../engine/options.ts';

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

/** Counts UTC days from 1970. */
export function dayNumber(time: number): number {
  return Math.floor(time / DAY_MS);
}

export function msToNextDay(time: number): number {
  return (dayNumber(time) + 1) * DAY_MS - time;
}

/** The options of a daily seed: the game's own, and that day's twist. */
export function dailyOptions(specs: OptionSpecs, seed: number): Options {
  const day = dayNumber(dayOf(seed));
  const entries = Object.entries(specs).map(([name, spec]) => [
    name,
    'choices' in spec ? (spec.initial ?? spec.choices[day % spec.choices.length]) : spec.initial,
  ]);
  return Object.fromEntries(entries) as Options;
}

/**
 * The most of `days` in a row that reach yesterday or later. A clock that was set back finds its
 * streak in the future, and a day played with it set forward is a row by itself.
 */
export function streakOf(days: readonly number[], time: number): number {
  let [longest, length] = [0, 0];
  days.forEach((day, i) => {
    length = day - 1 === days[i - 1] ? length + 1 : 1;
    if (day >= dayNumber(time) - 1) longest = Math.max(longest, length);
  });
  return longest;
}
