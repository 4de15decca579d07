import { medianOf, percentWith, row, secondsOf } from '../figures.ts';
import { traitsByGame } from '../games.ts';
import type { Part } from '../study.ts';

/** The expert, at no, half and full heat. */
export const heat: Part = async ({ game, runsOf, print, mediansTarget }) => {
  print(`\n${row('The expert, at heat', 'seconds', 'score', 'wins')}`);
  for (const level of [0, 5, 10]) {
    const runs = await runsOf({
      player: 'expert',
      options: level > 0 ? { heat: level } : undefined,
    });
    const wins = percentWith(runs, ({ won }) => won);
    print(row(`${level}`, secondsOf(medianOf(runs, 'ticks')), medianOf(runs, 'score'), `${wins}%`));
    const band = traitsByGame[game.id].expertWinsByHeat?.[level];
    if (band) mediansTarget(`${band.join(' to ')}% of experts win at heat ${level}`, wins, ...band);
  }
};
