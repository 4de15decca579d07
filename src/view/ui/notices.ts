import { byId, paragraph } from './dom.ts';

const SHOWN_MS = 9000;

/** Each notice's remove function, by its original text, as a browser may translate the page. */
const showing = new Map<string, () => void>();
let resizeObserver: ResizeObserver | undefined;

/** Tells the player something without getting in the way. */
export function showNotice(text: string): void {
  const notices = byId('notices');
  // Home, in a small window, and the HUD leave room for the notices.
  resizeObserver ??= new ResizeObserver(() =>
    document.body.style.setProperty('--notices-height', `${notices.offsetHeight}px`),
  );
  resizeObserver.observe(notices);

  // A repeated notice replaces the one that is showing.
  showing.get(text)?.();
  const notice = notices.appendChild(paragraph('notice', text));
  let timer = setTimeout(expire, SHOWN_MS);
  showing.set(text, remove);

  /** A notice is hidden while a gate's words show, and then gets its time again. */
  function expire(): void {
    if (getComputedStyle(notice).visibility === 'hidden') timer = setTimeout(expire, SHOWN_MS);
    else remove();
  }

  function remove(): void {
    clearTimeout(timer);
    notice.remove();
    showing.delete(text);
  }
}
