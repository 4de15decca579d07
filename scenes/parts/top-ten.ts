import type { Arcade } from '../../src/app/arcade.ts';
import { watchReplay } from '../../src/app/replays.ts';
import { startRun } from '../../src/app/runs.ts';
import { dailySeed } from '../../src/storage/daily.ts';
import type { Result } from '../../src/storage/records.ts';
import { button, el, type Child } from '../../src/view/ui/dom.ts';
import { capitalise, formatDate, formatNumber } from '../../src/view/ui/format.ts';
import { describeResult, saveReplay } from './results.ts';
import { SMALL } from './sharing.ts';

/** The ten best results, with the daily run and the ghost race below them. */
export function topTenPanel(arcade: Arcade): HTMLElement {
  const { game, data } = arcade;
  const options = data.optionsOf(game);
  const results = data.scores.top(data.boardOf(game));
  const tags = Object.values(options).map((value) =>
    el('span', { class: 'tag' }, capitalise(String(value))),
  );
  const headings = ['#', ...game.rankBy.map(capitalise), 'Date', 'Replay'];
  const table = el(
    'table',
    {},
    el('thead', {}, el('tr', {}, ...headings.map((text) => el('th', { scope: 'col' }, text)))),
    el('tbody', {}, ...results.map((result, index) => row(arcade, result, index + 1))),
  );
  return el(
    'section',
    { class: 'panel results', 'aria-labelledby': 'results-title' },
    el('h2', { id: 'results-title' }, 'Top ten ', ...tags),
    results.length > 0
      ? table
      : el('p', { class: 'empty' }, 'No results yet. The first place is yours for the taking.'),
    arcade.canDraw(game) && challenges(arcade, results.at(0)),
  );
}

function row(arcade: Arcade, result: Result, place: number): HTMLElement {
  const cells = [
    String(place),
    ...arcade.game.rankBy.map((stat) => formatNumber(result.stats[stat])),
  ];
  const replay = arcade.data.scores.replayOf(result);
  const icon = (name: string, action: () => void): Child =>
    button(el('span'), action, {
      class: `icon ${name.toLowerCase()}`,
      title: `${name} replay`,
      'aria-label': `${name} replay of number ${place}`,
    });
  const actions = replay && [
    icon('Watch', () => watchReplay(arcade, replay)),
    icon('Save', () => saveReplay(result.game, result.stats.score, replay)),
  ];
  return el(
    'tr',
    {},
    ...cells.map((text) => el('td', {}, text)),
    el(
      'td',
      { class: 'date' },
      result.assisted && el('span', { class: 'assisted' }, 'Assisted'),
      formatDate(result.date),
    ),
    el('td', { class: 'actions' }, ...(actions || [])),
  );
}

function challenges(arcade: Arcade, best: Result | undefined): HTMLElement {
  const { game, data } = arcade;
  const today = data.scores.todaysBest(data.boardOf(game));
  const canRace = game.hasGhost && best && data.scores.replayOf(best) !== undefined;
  return el(
    'div',
    { class: 'challenges' },
    button('Daily run', () => startRun(arcade, { seed: dailySeed(Date.now()) }), SMALL),
    el(
      'p',
      { class: 'hint' },
      today ? `Today's best: ${describeResult(game, today)}` : 'The same for everyone today',
    ),
    canRace && button('Race your ghost', () => startRun(arcade, { seed: best.seed }), SMALL),
  );
}
