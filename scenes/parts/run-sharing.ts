import type { Arcade } from '../../src/app/arcade.ts';
import type { Play } from '../../src/app/play.ts';
import { watchReplay } from '../../src/app/replays.ts';
import { replayText } from '../../src/app/scorebook.ts';
import { parseReplay, type PlayableReplay } from '../../src/engine/replay/parse.ts';
import { button, el } from '../../src/view/ui/dom.ts';
import { saveReplay } from './results.ts';
import { copyLinkButton, SMALL } from './sharing.ts';

/** The ways to see a finished run again, and to pass it on. */
export function runSharing(arcade: Arcade, { presentation, simulation, board }: Play): HTMLElement {
  const text = replayText(simulation);
  const read = (replay: string): PlayableReplay => parseReplay(replay, [simulation.definition]);
  return el(
    'div',
    { class: 'row wraps' },
    text && button('Watch replay', () => watchReplay(arcade, presentation, read(text)), SMALL),
    text && button('Save replay', () => saveReplay(read(text).replay), SMALL),
    copyLinkButton({ ...board, seed: simulation.world.seed }),
  );
}
