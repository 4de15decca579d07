import type { Arcade } from '../../src/app/arcade.ts';
import type { Play } from '../../src/app/play.ts';
import { restartRun } from '../../src/app/runs.ts';
import type { Debrief, OverdrivePresentation } from '../../src/view/presentation.ts';
import { button, el, picture, primaryButton, type Child } from '../../src/view/ui/dom.ts';
import { formatNumber } from '../../src/view/ui/format.ts';
import { topBar } from './header.ts';
import { medalTrack } from './medal-track.ts';
import { runSharing } from './run-sharing.ts';
import { recordMargin, standing } from './standing.ts';

/** An Overdrive game over, which lies over the run's last frame. */
export function overdriveEnding(
  arcade: Arcade,
  play: Play,
  presentation: OverdrivePresentation,
): Child[] {
  const { data, loader, navigator } = arcade;
  const { world } = play.simulation;
  const { score } = world.stats;
  const debrief = loader.debrief(presentation, world);
  return [
    el(
      'div',
      { class: 'debrief' },
      // An alert, so that a screen reader announces the result.
      el(
        'div',
        { class: 'outcome', role: 'alert' },
        debrief && cause(debrief),
        el(
          'div',
          { class: 'final' },
          el('p', { class: 'points' }, formatNumber(score), el('small', {}, ' points')),
          ...standing(data, play),
          recordMargin(data, play),
        ),
        !play.isTampered && medalTrack(presentation.medals, score),
        debrief && progress(debrief),
      ),
      primaryButton('Again', () => restartRun(arcade, play)),
      runSharing(arcade, play),
    ),
    topBar(
      arcade,
      button('Top ten', () => navigator.up(), { class: 'button quiet' }),
    ),
  ];
}

function cause(debrief: Debrief): HTMLElement {
  return el(
    'div',
    { class: 'cause' },
    debrief.picture && picture(debrief.picture),
    el('div', {}, el('h1', {}, debrief.verdict), el('p', {}, debrief.cause)),
  );
}

function progress({ reached, perks }: Debrief): HTMLElement {
  const items = perks.map(({ name, icon, level }) =>
    el(
      'li',
      { title: name },
      el('img', { src: icon, alt: name, draggable: 'false' }),
      level > 1 && el('b', {}, String(level)),
    ),
  );
  return el(
    'div',
    { class: 'reached' },
    el('p', {}, reached),
    items.length > 0 && el('ul', { 'aria-label': 'Perks' }, ...items),
  );
}
