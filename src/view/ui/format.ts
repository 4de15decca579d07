const numbers = new Intl.NumberFormat('en-US', { maximumFractionDigits: 0 });
const dates = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' });

export function formatNumber(value: number): string {
  return numbers.format(value);
}

export function formatDate(time: number): string {
  return dates.format(time);
}

export function capitalise(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}
