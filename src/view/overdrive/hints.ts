import { Hint } from '../../components/overdrive.ts';
import { defineQuery } from '../../engine/query.ts';
import type { ViewContext } from '../presentation.ts';
import { el } from '../ui/dom.ts';
import './hints.css';

export interface HintLook {
  readonly text: string;
  readonly control?: Parameters<NonNullable<ViewContext['pictureOf']>>[0];
}

const HINTS = defineQuery(Hint);

/** Mounts a hint for each lesson, by name, and returns the function that shows those that are due. */
export function mountHints(
  { hud, world, pictureOf }: ViewContext,
  looks: Readonly<Record<string, HintLook>>,
): () => void {
  // Whoever watches a replay has nothing to press.
  if (!pictureOf) return () => {};
  const rows = Object.entries(looks).map(([name, { text, control }]) => ({
    name,
    row: el('li', { hidden: true }, control && pictureOf(control), el('span', {}, text)),
  }));
  hud.append(el('ul', { class: 'hints' }, ...rows.map(({ row }) => row)));
  return () => {
    const { showsFrom } = world.store(Hint);
    for (const { name, row } of rows) {
      const isDue = world
        .query(HINTS)
        .some((hint) => world.kindOf(hint) === name && world.tick >= showsFrom[hint]);
      if (row.hidden === isDue) row.hidden = !isDue;
    }
  };
}
