import { courseLink, siteLink, type Course } from '#app/url-parameters';
import { writeReplay, type Replay } from '#engine';
import { holdsLink } from '#links/fragment';
import { localScopeOf } from '#links/local-address';
import { el, smallButton } from '#view/ui/dom';
import { saveFile } from '#view/ui/files';
import { showNotice } from '#view/ui/notices';

/** If the site's address is local, advice on how a friend can use `text`. Otherwise empty. */
export function localLinkAdvice(text: string): string {
  const scope = localScopeOf(siteLink());
  if (!scope) return '';
  const step = holdsLink(text) ? 'and paste it in Open' : 'to play';
  return `The link works only on ${scope}. Others start their own Liftoff Arcade ${step}.`;
}

/** Copies `text`. `what` names it in the notice. If copying is blocked, shows `fallback`. */
export async function copyText(
  text: string,
  what: string,
  fallback = `The clipboard is blocked, so copy this ${what.toLowerCase()} by hand: ${text}`,
): Promise<void> {
  const advice = text.includes(siteLink()) ? localLinkAdvice(text) : '';
  try {
    await navigator.clipboard.writeText(text);
    showNotice(`${what} copied. ${advice}`.trim());
  } catch {
    showNotice(fallback);
    if (advice) showNotice(advice);
  }
}

export function saveReplay(replay: Replay): void {
  saveFile(`${replay.game}-${replay.score}-points.replay.json`, writeReplay(replay));
}

/** A button that copies a link to the same game, seed and difficulty. */
export function copyCourseButton(run: Required<Course> & { readonly game: string }): HTMLElement {
  const link = courseLink(run.game, run);
  return smallButton('Copy course', () => void copyText(link, 'Link'));
}

/** A button that opens the file picker. */
export function fileButton(label: string, open: (file: File) => void): HTMLElement[] {
  const accept = '.json,.txt,application/json,text/plain';
  const input = el('input', { type: 'file', accept, hidden: true });
  input.addEventListener('change', () => {
    const file = input.files?.[0];
    if (file) open(file);
    // Cleared, so that picking the same file again fires another change event.
    input.value = '';
  });
  return [smallButton(label, () => input.click()), input];
}
