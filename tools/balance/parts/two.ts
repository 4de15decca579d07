import { medianOf, percent, percentWith, row, secondsOf } from '../figures.ts';
import { traitsByGame } from '../games.ts';
import type { Part } from '../study.ts';
import type { Outcome } from '../trial.ts';
import { reportFairness } from './fair-hits.ts';

const winsOf = (runs: Outcome[]): number => percentWith(runs, ({ won }) => won);
const secondsIn = (runs: Outcome[]): number => secondsOf(medianOf(runs, 'ticks'));

/** Two regulars, and a regular whose partner does nothing, against a regular alone. */
export const two: Part = async (study) => {
  const { game, runsOf, print, mediansTarget } = study;
  const alone = await runsOf({ player: 'regular' });
  const pair = await runsOf({ player: 'regular', partner: 'regular', isWatched: true });
  const withIdler = await runsOf({ player: 'regular', partner: 'still' });
  print(`\n${row('The regular', 'seconds', 'score', 'wins')}`);
  const rows = { alone, 'with another': pair, 'with one who does nothing': withIdler };
  for (const [name, runs] of Object.entries(rows)) {
    print(row(name, secondsIn(runs), medianOf(runs, 'score'), `${winsOf(runs)}%`));
  }

  const wins = traitsByGame[game.id].ending?.regular;
  if (wins) mediansTarget(`${wins.join(' to ')}% of pairs win`, winsOf(pair), ...wins);
  else mediansTarget('A pair lasts 100 to 240 s', secondsIn(pair), 100, 240);
  const shareOfAlone = (field: 'ticks' | 'score'): number =>
    percent(medianOf(withIdler, field) / medianOf(alone, field));
  mediansTarget('With an idle partner, lasts 50% as long or more', shareOfAlone('ticks'), 50);
  mediansTarget('With an idle partner, scores at most 100% as much', shareOfAlone('score'), 0, 100);
  const firstSeats = percentWith(
    pair.flatMap(({ hits }) => hits),
    ({ seat }) => seat === 0,
  );
  mediansTarget("Seat 0 loses 40 to 60% of a pair's hearts", firstSeats, 40, 60);
  reportFairness(study, 'pairs', pair);
};
