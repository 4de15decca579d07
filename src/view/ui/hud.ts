import { div, el, paragraph, setText } from './dom.ts';
import { capitalise, formatNumber } from './format.ts';

const partOf = (hud: HTMLElement, className: string): HTMLElement =>
  hud.querySelector(`.${className}`) ?? hud.appendChild(div(className));

/** The bar above the play area. hud.css names the places in its grid. */
export const hudBar = (hud: HTMLElement): HTMLElement => partOf(hud, 'hud-bar');

/** The column that holds banners, news and hints. */
export const hudMessages = (hud: HTMLElement): HTMLElement => partOf(hud, 'hud-messages');

/** Adds a row of labelled stats to the HUD's bar. Returns a function that refreshes the values. */
export function mountScoreboard<Shown extends Record<string, number | boolean>>(
  hud: HTMLElement,
  stats: Readonly<Shown>,
  names: readonly (keyof Shown & string)[],
): () => void {
  const values = names.map((name) => el('dd', { 'data-stat': name }));
  const rows = names.map((name, i) => el('div', {}, el('dt', {}, capitalise(name)), values[i]));
  hudBar(hud).append(el('dl', { class: 'scoreboard' }, ...rows));
  return () => names.forEach((name, i) => setText(values[i], formatNumber(+stats[name])));
}

/** Shows a line of text until the animation that its CSS class gives it has ended. */
export function flashText(hud: HTMLElement, className: string, text: string): void {
  const line = hudMessages(hud).appendChild(paragraph(className, text));
  line.addEventListener('animationend', () => line.remove());
}

/** A large line of text that sweeps in and fades away. */
export function showBanner(hud: HTMLElement, text: string): void {
  hud.querySelector('.banner')?.remove();
  flashText(hud, 'banner', text);
}
