import type { PerkRules } from '#systems/overdrive/perk';
import { medianOf, noiseOf, percent, percentWith, row, secondsOf } from '../figures.ts';
import type { Part } from '../study.ts';

const MOST_GAIN = 60;

/** The regular, given each perk from the start, which it goes on to raise and evolve. */
export const perks: Part = async ({ game, runsOf, print, target, mediansTarget }) => {
  const plain = await runsOf({ player: 'regular' });
  const noise = percent(noiseOf(plain.map(({ score }) => score)));
  print(`\n${row('The regular, starting with', 'seconds', 'score', 'gain', 'acts', 'in runs')}`);
  print(
    row('nothing', secondsOf(medianOf(plain, 'ticks')), medianOf(plain, 'score'), `±${noise}%`),
  );
  const measure = async (
    perk: string,
    neverRaises?: true,
  ): Promise<[gain: number, actsIn: number]> => {
    const runs = await runsOf({ player: 'regular', perk, neverRaises });
    const gain = percent(medianOf(runs, 'score') / medianOf(plain, 'score') - 1);
    const actsIn = percentWith(runs, ({ acts }) => acts > 0);
    const [name, seconds] = [neverRaises ? `${perk}, never raised` : perk, medianOf(runs, 'ticks')];
    print(
      row(
        name,
        secondsOf(seconds),
        medianOf(runs, 'score'),
        `${gain}%`,
        medianOf(runs, 'acts'),
        `${actsIn}%`,
      ),
    );
    return [gain, actsIn];
  };
  const gains: number[] = [];
  let idleCount = 0;
  for (const { id } of (game.rules as PerkRules).perks) {
    const [gain, actsIn] = await measure(id);
    // The limit is on level 1. A whole build that stays within it needs no second look.
    gains.push(gain > MOST_GAIN ? (await measure(id, true))[0] : gain);
    if (actsIn === 0) idleCount++;
  }
  target('Every perk acts: perks that never did', idleCount, 0, 0);
  mediansTarget(
    `No perk lowers the score by more than the noise, ${noise}%`,
    Math.min(...gains),
    -noise,
  );
  mediansTarget(`No perk adds over ${MOST_GAIN}% at level 1`, Math.max(...gains), -100, MOST_GAIN);
};
