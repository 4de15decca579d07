import type { Arcade } from '#app/arcade';
import type { PlaySession } from '#app/play-session';
import { watchReplay } from '#app/replays';
import { practise } from '#app/runs';
import { replayText, resultOf } from '#app/scores';
import { parseReplay, type PlayableReplay } from '#engine';
import { div, highlightedButton, smallButton, type Child } from '#view/ui/dom';
import { copyResultButton } from './daily.ts';
import { copyCourseButton, saveReplay } from './sharing.ts';

/** Buttons to watch, save and share a finished run. `extra` is added to the upper row. */
export function sharingButtons(arcade: Arcade, play: PlaySession, extra?: Child): Child {
  const { manifest, simulation, leaderboard, setup, isTampered } = play;
  const { practisedFrom } = setup;
  const replayFile = replayText(simulation);
  const outcome = resultOf(play, simulation);
  const parse = (): PlayableReplay => parseReplay(replayFile ?? '', [simulation.definition]);
  const isReply = setup.plan?.challenger !== undefined;
  const openShare = (): void =>
    arcade.navigator.push({ screen: 'share', manifest, replay: parse().replay, outcome, isReply });
  const share =
    !isTampered && replayFile && highlightedButton(isReply ? 'Send it back' : 'Share', openShare);
  const extendsStreak = !isTampered && arcade.data.achievements.extendsStreak(outcome);
  const upperRow = [
    practisedFrom !== undefined &&
      smallButton('Practise again', () => practise(arcade, play, practisedFrom)),
    isReply && share,
    extendsStreak && copyResultButton(arcade, manifest, outcome),
    extra,
  ];
  return [
    upperRow.some(Boolean) && div('row wraps', upperRow),
    div(
      'row wraps sharing',
      !isReply && share,
      replayFile && smallButton('Watch replay', () => watchReplay(arcade, manifest, parse())),
      replayFile && smallButton('Save replay', () => saveReplay(parse().replay)),
      copyCourseButton({ ...leaderboard, seed: simulation.world.seed }),
    ),
  ];
}
