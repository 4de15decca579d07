import { byId, paragraph } from './dom.ts';

const SHOWN_MS = 9000;

/** Each notice's remove function, by its original text, as a browser may translate the page. */
const showing = new Map<string, () => void>();
let resizeObserver: ResizeObserver | undefined;

/** Tells the player something without getting in the way. */
export function showNotice(text: string): void {
  const notices = byId('notices');
  // In a small window, Home's style sheet leaves room for the notices.
  resizeObserver ??= new ResizeObserver(() =>
    document.body.style.setProperty('--notices-height', `${notices.offsetHeight}px`),
  );
  resizeObserver.observe(notices);

  // A repeated notice replaces the one that is showing.
  showing.get(text)?.();
  const notice = notices.appendChild(paragraph('notice', text));
  const timer = setTimeout(remove, SHOWN_MS);
  showing.set(text, remove);

  function remove(): void {
    clearTimeout(timer);
    notice.remove();
    showing.delete(text);
  }
}
