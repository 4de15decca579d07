import type { Arcade } from '#app/arcade';
import { nearestGoal, type Goal } from '#app/nearest-goal';
import type { PlaySession } from '#app/play-session';
import { restartRun } from '#app/runs';
import { resultOf } from '#app/scores';
import { button, div, el, paragraph, primaryButton, picture, type Child } from '#view/ui/dom';
import { capitalise, formatNumber } from '#view/ui/format';
import type { RunSummary } from '#view/manifest';
import { medalFor } from '#view/ui/medals';
import { buildLists, pilotHeatAndTwist } from './build.ts';
import { medalTrack } from './medal-track.ts';
import { earnings, missionsMet } from './missions.ts';
import { statList } from './stat-list.ts';
import { sharingButtons } from './run-sharing.ts';
import { comparisonLines, marginOverOldRecord } from './comparison.ts';
import { gamePage, topBar } from './header.ts';

type Legs = NonNullable<RunSummary['route']>;

/** An alert, so that a screen reader announces the run's outcome. */
const OUTCOME = { class: 'outcome', role: 'alert' };

/** The game-over page of a game with no `loadSummary`: a closing message and the final stats. */
export function statsPage(arcade: Arcade, play: PlaySession): Child {
  const { manifest } = play;
  const { world } = play.simulation;
  const { stats } = world;
  const ranked = manifest.rankBy.map(
    (stat) => [capitalise(stat), formatNumber(Number(stats[stat]))] as const,
  );
  const facts = Object.entries(manifest.runFacts?.(world) ?? {});
  const outcome = div(
    OUTCOME,
    el('h2', { class: 'verdict' }, manifest.gameOverTitle?.(stats) ?? 'Game Over!'),
    manifest.gameOverLine && paragraph('lead', manifest.gameOverLine(stats)),
    statList('figures', ranked),
    facts.length > 0 && statList('figures minor', facts),
    comparisonLines(arcade.data, play),
    !play.isTampered && medalTrack(manifest, resultOf(play, play.simulation)),
  );
  const restart = primaryButton('Restart', () => restartRun(arcade, play));
  const startOver = button('Start Over', () => arcade.navigator.goBack());
  const buttons = [div('row sticky', restart, startOver), sharingButtons(arcade, play)];
  return gamePage(arcade, manifest, div('panel', outcome, earnings(arcade, play), buttons));
}

/** The game-over panel of an Overdrive game, shown over the run's last frame. */
export function summaryPanel(arcade: Arcade, play: PlaySession): Child {
  const { data, loader } = arcade;
  const { manifest, simulation, setup } = play;
  const { world } = simulation;
  const result = resultOf(play, simulation);
  const best = data.records.top(play.leaderboard).at(0);
  const lacksMedal = !play.isTampered && manifest.medals && !medalFor(manifest, result);
  const goal = lacksMedal ? nearestGoal(manifest, result, missionsMet(play), best) : undefined;
  const summary = loader.codeOf(play.leg)?.summarise?.(world);
  const points = paragraph('points', formatNumber(world.stats.score), el('small', {}, ' points'));
  const outcome = div(
    OUTCOME,
    summary && causeOfEnd(summary),
    div('final', points, comparisonLines(data, play), marginOverOldRecord(data, play)),
    goal ? goalLine(goal) : !play.isTampered && medalTrack(manifest, result),
    summary?.drawMap?.() ?? (summary?.route && routeList(summary.route)),
    summary &&
      div(
        'reached',
        paragraph({}, summary.reached),
        pilotHeatAndTwist(manifest, world.options),
        buildLists(summary, data.unlocks.since(setup.unlocksAtStart).evolutions),
      ),
  );
  const again = primaryButton('Again', () => restartRun(arcade, play));
  const buttons = div('onward sticky', again, sharingButtons(arcade, play));
  return [
    div('run-summary', outcome, earnings(arcade, play, goal?.mission), buttons),
    topBar(arcade),
  ];
}

function causeOfEnd(summary: RunSummary): HTMLElement {
  const text = div({}, el('h1', {}, summary.verdict), paragraph({}, summary.cause));
  return div('cause', summary.picture && picture(summary.picture), text);
}

/** How much of each leg of a Voyage the run got through. */
function routeList(legs: Legs): HTMLElement {
  const items = legs.map(({ name, done }) => {
    const label = `${name}: ${Math.round(100 * done)}%`;
    return el('li', { 'aria-label': label, 'data-begun': done > 0, '--share': done }, name);
  });
  return el('ol', { class: 'route', 'aria-label': 'Route' }, ...items);
}

function goalLine({ text, gap, share }: Goal): HTMLElement {
  const line = paragraph(
    { class: 'mission', '--share': share },
    el('span', {}, text),
    el('b', {}, ` ${gap}`),
  );
  return div('next-goal', el('h2', {}, 'Next goal'), line);
}
