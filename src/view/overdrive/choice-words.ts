import type { World } from '#engine';
import { GATES } from './draw-context.ts';

/** What is written at something that the player can choose by steering into it. */
export interface Sign {
  /** In a run for two, whose choice it is. */
  readonly seat?: number;
  readonly name: string;
  /** A word or two beside the name, such as the level that a pick gives. */
  readonly tag?: string;
  readonly text: string;
  /** A last line, with the URL of its icon. */
  readonly footer?: { readonly text: string; readonly icon?: string };
  /** Picks the sign's style in the CSS. */
  readonly tone?: string;
}

/** Words that follow the play, such as a perk's for the hearts that are left, lag by at most this. */
const KEPT_FRAMES = 8;

/** Signs, and all of their words as one text, which tells whether they have changed. */
interface Worded<Signs> {
  readonly signs: Signs;
  readonly words: string;
}

/**
 * Working out what each choice says is too slow for every frame. Gives a function to call on each,
 * which asks `signsNow` again only after some frames, or when the gates or its `key` change.
 */
export function keepWords<Signs extends readonly (Sign | Sign[])[]>(
  world: World,
  signsNow: () => Signs,
): (key?: string) => Worded<Signs> {
  let kept: (Worded<Signs> & { key: string }) | undefined;
  let frames = 0;
  return (ownKey = '') => {
    const key = `${ownKey} ${world.query(GATES).join()}`;
    if (kept?.key === key && kept.signs.length > 0 && ++frames < KEPT_FRAMES) return kept;
    const signs = signsNow();
    const words = (signs.flat() as Sign[]).map(({ seat, name, tag, text, footer }) => [
      seat,
      name,
      tag,
      text,
      footer?.text,
    ]);
    frames = 0;
    return (kept = { key, signs, words: words.join() });
  };
}
