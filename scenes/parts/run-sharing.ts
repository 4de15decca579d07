import type { Arcade } from '#app/arcade';
import { withLoadingScreen } from '#app/loading';
import type { PlaySession } from '#app/play-session';
import { watchReplay } from '#app/replays';
import { practise } from '#app/runs';
import { replayText, resultOf } from '#app/scores';
import { parseReplay, type PlayableReplay } from '#engine';
import type { Result } from '#storage/results';
import type { Manifest } from '#view/manifest';
import { div, highlightedButton, smallButton, type Child } from '#view/ui/dom';

/** Share and Watch, for a run that has just ended. Practice can't be shared, but can be repeated. */
export function sharingButtons(arcade: Arcade, play: PlaySession): Child {
  const { manifest, simulation, setup, isTampered } = play;
  const { practisedFrom, plan } = setup;
  const replayFile = replayText(simulation);
  const parse = (): PlayableReplay => parseReplay(replayFile ?? '', [simulation.definition]);
  const [outcome, answers] = [resultOf(play, simulation), plan?.rivals?.[0]];
  const share = (): void =>
    arcade.navigator.push({ screen: 'share', manifest, replay: parse().replay, outcome, answers });
  return div(
    'row wraps sharing',
    practisedFrom !== undefined &&
      smallButton('Practise again', () => practise(arcade, play, practisedFrom)),
    replayFile && [
      !isTampered && highlightedButton(answers ? 'Send it back' : 'Share', share),
      smallButton('Watch', () => watchReplay(arcade, manifest, parse())),
    ],
  );
}

export function shareStoredRun(arcade: Arcade, manifest: Manifest, outcome: Result): void {
  withLoadingScreen(arcade, undefined, async () => {
    const replay = await arcade.data.scores.replayOf(outcome);
    return () => arcade.navigator.replace({ screen: 'share', manifest, replay, outcome });
  });
}
