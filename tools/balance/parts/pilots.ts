import type { PerkRules } from '#systems/overdrive/perk';
import { DEFAULT_PILOT } from '#systems/overdrive/pilots';
import { medianOf, percentWith, row, secondsOf } from '../figures.ts';
import type { Part } from '../study.ts';

/** The regular, as each pilot. */
export const pilots: Part = async ({ game, runsOf, print, mediansTarget }) => {
  print(`\n${row('The regular, as', 'seconds', 'score', 'wins')}`);
  const scores: number[] = [];
  for (const { id: pilot } of (game.rules as PerkRules).pilots) {
    const runs = await runsOf({
      player: 'regular',
      options: pilot === DEFAULT_PILOT ? undefined : { pilot },
    });
    const wins = `${percentWith(runs, ({ won }) => won)}%`;
    print(row(pilot, secondsOf(medianOf(runs, 'ticks')), medianOf(runs, 'score'), wins));
    scores.push(medianOf(runs, 'score'));
  }
  const ratio = Math.ceil((100 * Math.max(...scores)) / Math.min(...scores)) / 100;
  mediansTarget('The best pilot scores at most 1.25 times the worst', ratio, 1, 1.25);
};
