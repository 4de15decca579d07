import { byId, el } from './dom.ts';

const SHOWN_MS = 9000;

/** Tells the player something without getting in the way. */
export function showNotice(text: string): void {
  const notices = byId('notices');
  // Said again, it takes the place of the one that is showing.
  for (const shown of notices.querySelectorAll('p')) if (shown.textContent === text) shown.remove();
  const notice = el('p', { class: 'notice' }, text);
  notices.append(notice);
  setTimeout(() => notice.remove(), SHOWN_MS);
}
