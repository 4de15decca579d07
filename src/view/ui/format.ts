import { TICKS_PER_SECOND } from '#engine';
import { startOfDay } from '#storage/daily';

const numbers = new Intl.NumberFormat('en-US', { maximumFractionDigits: 0 });
const dates = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' });
const days = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeZone: 'UTC' });

/** Rounds to a whole number, and adds commas, as in "12,345". */
export function formatNumber(value: number): string {
  return numbers.format(value);
}

export function formatDate(time: number): string {
  return dates.format(time);
}

/** Formats the date of a daily run's seed. It uses UTC, so that the date is the same everywhere. */
export function formatDailyDate(seed: number): string {
  return days.format(startOfDay(seed));
}

/** Joins the parts, leaving out those that are missing or empty. */
export function joinPresent(parts: readonly (string | false | undefined)[], by = ' · '): string {
  return parts.filter(Boolean).join(by);
}

export function capitalise(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

/** Formats ticks as minutes and seconds, as in "3:07". */
export function formatTicks(ticks: number): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** As in "2 h 5 min". It rounds up, so it never says that no time is left. */
export function formatWait(ms: number): string {
  const minutes = Math.ceil(ms / 60_000);
  return `${minutes >= 60 ? `${Math.floor(minutes / 60)} h ` : ''}${minutes % 60} min`;
}
