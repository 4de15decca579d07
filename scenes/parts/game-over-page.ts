import type { Arcade } from '#app/arcade';
import type { PlaySession } from '#app/play-session';
import { restartRun } from '#app/runs';
import { button, div, el, paragraph, primaryButton, type Child } from '#view/ui/dom';
import { capitalise, formatNumber } from '#view/ui/format';
import { medalTrack } from './medal-track.ts';
import { missionResults } from './missions.ts';
import { outcomeAlert, statList } from './outcome.ts';
import { sharingButtons } from './run-sharing.ts';
import { comparisonLines } from './comparison.ts';
import { gamePage } from './header.ts';

/** The game-over page of a game that has no `loadSummary`, with its closing message and final stats. */
export function gameOverPage(arcade: Arcade, play: PlaySession): Child {
  const { manifest } = play;
  const { world } = play.simulation;
  const { stats } = world;
  const ranked = manifest.rankBy.map(
    (stat) => [capitalise(stat), formatNumber(Number(stats[stat]))] as const,
  );
  const facts = Object.entries(manifest.runFacts?.(world) ?? {});
  const outcome = outcomeAlert(
    el('h2', { class: 'verdict' }, 'Game Over!'),
    manifest.gameOverLine && paragraph('lead', manifest.gameOverLine(stats)),
    statList('figures', ranked),
    facts.length > 0 && statList('figures minor', facts),
    comparisonLines(arcade.data, play),
    !play.isTampered && medalTrack(manifest, world),
  );
  const restart = primaryButton('Restart', () => restartRun(arcade, play));
  const startOver = button('Start Over', () => arcade.navigator.goBack());
  const buttons = [div('row sticky', restart, startOver), sharingButtons(arcade, play)];
  return gamePage(arcade, manifest, div('panel', outcome, missionResults(arcade, play), buttons));
}
