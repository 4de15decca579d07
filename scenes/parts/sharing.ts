import { courseLink, type Course } from '../../src/app/visit.ts';
import { button, el } from '../../src/view/ui/dom.ts';
import { showNotice } from '../../src/view/ui/notices.ts';

export const SMALL = { class: 'button small' };

/** Copies a link that starts the same game on the same seed and difficulty. */
export function copyLinkButton(run: Required<Course> & { readonly game: string }): HTMLElement {
  const link = courseLink(run.game, run);
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(link);
      showNotice('Link copied.');
    } catch {
      showNotice(`The clipboard is blocked, so copy this link by hand: ${link}`);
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
