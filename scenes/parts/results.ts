import { writeReplay, type Replay } from '../../src/engine/replay/format.ts';
import { el } from '../../src/view/ui/dom.ts';
import { saveFile } from '../../src/view/ui/files.ts';

export function figures(
  className: string,
  entries: readonly (readonly [string, string])[],
): HTMLElement {
  const items = entries.map(([label, value]) =>
    el('div', {}, el('dt', {}, label), el('dd', {}, value)),
  );
  return el('dl', { class: className }, ...items);
}

export function saveReplay(replay: Replay): void {
  saveFile(`${replay.game}-${replay.score}-points.replay.json`, writeReplay(replay));
}
