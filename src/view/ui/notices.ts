import { byId, el } from './dom.ts';

const SHOWN_MS = 9000;

/** Tells the player something without getting in the way. */
export function showNotice(text: string): void {
  const notice = el('p', { class: 'notice' }, text);
  byId('notices').append(notice);
  setTimeout(() => notice.remove(), SHOWN_MS);
}
