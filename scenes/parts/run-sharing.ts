import type { Arcade } from '../../src/app/arcade.ts';
import { isLeadDaily } from '../../src/app/career.ts';
import type { Play } from '../../src/app/play.ts';
import { watchReplay } from '../../src/app/replays.ts';
import { practiceFrom, resume } from '../../src/app/runs.ts';
import { replayText, resultOf } from '../../src/app/scorebook.ts';
import { parseReplay, type PlayableReplay } from '../../src/engine/replay/parse.ts';
import { button, el, type Child } from '../../src/view/ui/dom.ts';
import { copyResultButton } from './daily.ts';
import { saveReplay } from './results.ts';
import { copyCourseButton, SMALL } from './sharing.ts';

/** The ways to see a finished run again, and to pass it on. `others` share a row with the rarer ones. */
export function runSharing(arcade: Arcade, play: Play, ...others: Child[]): Child[] {
  const { presentation, simulation, board, setup, isTampered } = play;
  const text = replayText(simulation);
  const result = resultOf(play, simulation);
  const read = (replay: string): PlayableReplay => parseReplay(replay, [simulation.definition]);
  const isReply = setup.plan?.challenger !== undefined;
  const open = (replay: string): void =>
    arcade.navigator.push({
      screen: 'share',
      presentation,
      replay: read(replay).replay,
      outcome: result,
      isReply,
    });
  const share =
    !isTampered &&
    text &&
    button(isReply ? 'Send it back' : 'Share', () => open(text), {
      class: 'button small inviting',
    });
  const { practisedFrom } = setup;
  const rarer = [
    practisedFrom !== undefined &&
      button(
        'Practise again',
        () => resume(arcade, practiceFrom(arcade, play, practisedFrom)),
        SMALL,
      ),
    isReply && share,
    !isTampered && isLeadDaily(result) && copyResultButton(arcade, result),
    ...others,
  ].filter(Boolean);
  return [
    rarer.length > 0 && el('div', { class: 'row wraps' }, ...rarer),
    el(
      'div',
      { class: 'row wraps sharing' },
      !isReply && share,
      text && button('Watch replay', () => watchReplay(arcade, presentation, read(text)), SMALL),
      text && button('Save replay', () => saveReplay(read(text).replay), SMALL),
      copyCourseButton({ ...board, seed: simulation.world.seed }),
    ),
  ];
}
