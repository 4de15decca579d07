import type { Arcade } from '../../src/app/arcade.ts';
import type { Play } from '../../src/app/play.ts';
import { watchReplay } from '../../src/app/replays.ts';
import { replayText } from '../../src/app/scorebook.ts';
import { readReplay } from '../../src/games/index.ts';
import { button, el } from '../../src/view/ui/dom.ts';
import { saveReplay } from './results.ts';
import { copyLinkButton, SMALL } from './sharing.ts';

/** The ways to see a finished run again, and to pass it on. */
export function runSharing(arcade: Arcade, { presentation, simulation, board }: Play): HTMLElement {
  const text = replayText(simulation);
  const watch = (replay: string): void => watchReplay(arcade, presentation, readReplay(replay));
  return el(
    'div',
    { class: 'row wraps' },
    text && button('Watch replay', () => watch(text), SMALL),
    text && button('Save replay', () => saveReplay(readReplay(text).replay), SMALL),
    copyLinkButton({ ...board, seed: simulation.world.seed }),
  );
}
