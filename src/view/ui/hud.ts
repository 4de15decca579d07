import { el, paragraph, setText } from './dom.ts';
import { capitalise, formatNumber } from './format.ts';

/** Adds a row of labelled stats to `parent`. Returns a function that refreshes the values. */
export function mountScoreboard<Shown extends Record<string, number | boolean>>(
  parent: HTMLElement,
  stats: Readonly<Shown>,
  names: readonly (keyof Shown & string)[],
): () => void {
  const values = names.map((name) => el('dd', { 'data-stat': name }));
  const rows = names.map((name, i) => el('div', {}, el('dt', {}, capitalise(name)), values[i]));
  parent.append(el('dl', { class: 'scoreboard' }, ...rows));
  return () => names.forEach((name, i) => setText(values[i], formatNumber(+stats[name])));
}

/** Shows a line of text until the animation that its CSS class gives it has ended. */
export function flashText(parent: HTMLElement, className: string, text: string): void {
  const line = parent.appendChild(paragraph(className, text));
  line.addEventListener('animationend', () => line.remove());
}

/** A large line of text that sweeps in and fades away. */
export function showBanner(parent: HTMLElement, text: string): void {
  parent.querySelector('.banner')?.remove();
  flashText(parent, 'banner', text);
}
