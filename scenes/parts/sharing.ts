import type { Options } from '../../src/engine/options.ts';
import { button, el } from '../../src/view/ui/dom.ts';
import { showNotice } from '../../src/view/ui/notices.ts';

export const SMALL = { class: 'button small' };

/** Copies a link that starts the same game on the same seed and difficulty. */
export function copyLinkButton(run: { game: string; seed: number; options: Options }): HTMLElement {
  const url = new URL(location.pathname, location.href);
  for (const [name, value] of Object.entries({ game: run.game, seed: run.seed, ...run.options })) {
    url.searchParams.set(name, String(value));
  }
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(url.href);
      showNotice('Link copied.');
    } catch {
      showNotice(`The clipboard is blocked, so copy this link by hand: ${url.href}`);
    }
  };
  return button('Copy link', () => void copy(), SMALL);
}

/** A button that opens the file picker. */
export function fileButton(label: string, open: (file: File) => void): HTMLElement[] {
  const input = el('input', { type: 'file', accept: '.json,application/json', hidden: true });
  input.addEventListener('change', () => {
    const file = input.files?.[0];
    if (file) open(file);
    // So that picking the same file again counts as a change.
    input.value = '';
  });
  return [button(label, () => input.click(), SMALL), input];
}
