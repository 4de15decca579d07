import type { Arcade } from '#app/arcade';
import type { PlaySession } from '#app/play-session';
import { practise, restartRun } from '#app/runs';
import type { RunSummary } from '#view/manifest';
import {
  div,
  el,
  paragraph,
  picture,
  primaryButton,
  quietButton,
  smallButton,
  type Child,
} from '#view/ui/dom';
import { formatNumber } from '#view/ui/format';
import { topBar } from './header.ts';
import { medalTrack } from './medal-track.ts';
import { missionResults } from './missions.ts';
import { sharingButtons } from './run-sharing.ts';
import { marginOverOldRecord, comparisonLines } from './comparison.ts';
import { outcomeAlert } from './outcome.ts';

type Legs = NonNullable<RunSummary['route']>;

/** The game-over panel of an Overdrive game, shown over the run's last frame. */
export function runSummary(arcade: Arcade, play: PlaySession): Child {
  const { data, loader, navigator } = arcade;
  const { world } = play.simulation;
  const summary = loader.codeOf(play.leg)?.summarise?.(world);
  const points = paragraph('points', formatNumber(world.stats.score), el('small', {}, ' points'));
  const outcome = outcomeAlert(
    summary && cause(summary),
    div('final', points, comparisonLines(data, play), marginOverOldRecord(data, play)),
    !play.isTampered && medalTrack(play.manifest, world),
    summary?.route && route(summary.route),
    summary && reachedAndPerks(summary),
  );
  const buttons = [
    primaryButton('Again', () => restartRun(arcade, play)),
    sharingButtons(arcade, play, summary?.route && practiceButton(arcade, play, summary.route)),
  ];
  const topTen = quietButton('Top ten', () => navigator.goBack());
  return [
    div('run-summary', outcome, missionResults(arcade, play), div('onward sticky', buttons)),
    topBar(arcade, topTen),
  ];
}

function cause(summary: RunSummary): HTMLElement {
  const text = div({}, el('h1', {}, summary.verdict), paragraph({}, summary.cause));
  return div('cause', summary.picture && picture(summary.picture), text);
}

function route(legs: Legs): HTMLElement {
  const items = legs.map(({ name, done }) => {
    const label = `${name}: ${Math.round(100 * done)}%`;
    return el('li', { 'aria-label': label, 'data-begun': done > 0, '--share': done }, name);
  });
  return el('ol', { class: 'route', 'aria-label': 'Route' }, ...items);
}

/** A button to practise the leg that the run ended in. For the first leg, Again does that. */
function practiceButton(arcade: Arcade, play: PlaySession, legs: Legs): Child {
  const { legNumber, legStarts } = play.simulation;
  const { name, done } = legs[legNumber - 1];
  if (legNumber === 1 || play.isPractice || done === 1) return undefined;
  const legStart = legStarts[legNumber - 2];
  return smallButton(`Practise ${name.toLowerCase()}`, () => practise(arcade, play, legStart));
}

function reachedAndPerks({ reached, perks }: RunSummary): HTMLElement {
  const items = perks.map(({ name, icon, level }) => {
    const image = el('img', { src: icon, alt: name, draggable: 'false' });
    return el('li', { title: name }, image, level > 1 && el('b', {}, String(level)));
  });
  const perkList = items.length > 0 && el('ul', { 'aria-label': 'Perks' }, items);
  return div('reached', paragraph({}, reached), perkList);
}
