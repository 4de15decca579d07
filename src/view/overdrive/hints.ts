import { Hint } from '#components/overdrive';
import { defineQuery, seconds, type World } from '#engine';
import { el, hudMessages, type ControlHint, type ViewContext } from '#view';
import './hints.css';

interface HintText {
  readonly text: string;
  /** On a touch screen, this replaces both `text` and the control's icon. */
  readonly touchText?: string;
  /** For an action that the player may do by accident, before reading its hint. */
  readonly showsEvenIfDone?: boolean;
  readonly control?: ControlHint['control'];
}

/** By the hint's kind, in the order in which the hints are shown. */
export type Hints = Readonly<Record<string, HintText>>;

const HINTS = defineQuery(Hint);
const MAX_SHOWN = 2;
const READING_TICKS = seconds(2.5);

/**
 * Makes a function that gives the hints to show, by name, with the tick on which each appeared.
 * They are the earliest that are due, and each stays for long enough to be read.
 */
export function createHintQueue(world: World, hints: Hints): () => ReadonlyMap<string, number> {
  const names = Object.keys(hints);
  const shownAt = new Map<string, number>();
  /** Hints to show even after the player has done what they teach, with the tick each is due. */
  const waiting = new Map<string, number>();

  return () => {
    const { tick } = world;
    const { showsFrom } = world.store(Hint);
    const pending = new Map(
      world.query(HINTS).map((hint) => [world.kindOf(hint), showsFrom[hint]]),
    );
    for (const [name, since] of shownAt) {
      // A tick before `since` means that the run has been rewound.
      const isRead = tick < since || tick >= since + READING_TICKS;
      if (isRead && tick < (pending.get(name) ?? Infinity)) shownAt.delete(name);
    }
    for (const name of names) {
      if (shownAt.has(name)) continue;
      const from = pending.get(name) ?? waiting.get(name);
      if (from === undefined) continue;
      if (hints[name].showsEvenIfDone) waiting.set(name, from);
      if (shownAt.size >= MAX_SHOWN || (tick < from && pending.size > 0)) continue;
      shownAt.set(name, tick);
      waiting.delete(name);
    }
    return shownAt;
  };
}

/** Mounts the tutorial hints. Returns a function that shows whichever hints are due. */
export function mountHints({ hud, world, pictureOf }: ViewContext, hints: Hints): () => void {
  // Whoever watches a replay has nothing to press.
  if (!pictureOf) return () => {};
  const rows = Object.entries(hints).map(([name, { text, touchText, control }]) => {
    const words = el('span', {}, text);
    const row = el('li', { hidden: true }, control && pictureOf(control), words);
    if (touchText) row.prepend(el('span', { class: 'for-touch touch-text' }, touchText));
    return { name, row };
  });
  hudMessages(hud).append(el('ul', { class: 'hints' }, ...rows.map(({ row }) => row)));
  const dueHints = createHintQueue(world, hints);
  return () => {
    const shown = dueHints();
    for (const { name, row } of rows) row.toggleAttribute('hidden', !shown.has(name));
  };
}
