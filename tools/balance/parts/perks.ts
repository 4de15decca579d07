import type { PerkRules } from '#systems/overdrive/perk';
import { medianOf, noiseOf, percent, percentWith, row, secondsOf } from '../figures.ts';
import type { Part } from '../study.ts';

/** The regular, given each perk at level 1 from the start. */
export const perks: Part = async ({ game, runsOf, print, target, mediansTarget }) => {
  const plain = await runsOf({ player: 'regular' });
  const noise = percent(noiseOf(plain.map(({ score }) => score)));
  print(`\n${row('The regular, starting with', 'seconds', 'score', 'gain', 'acts', 'in runs')}`);
  print(
    row('nothing', secondsOf(medianOf(plain, 'ticks')), medianOf(plain, 'score'), `±${noise}%`),
  );
  const gains: number[] = [];
  let idleCount = 0;
  for (const { id: perk } of (game.rules as PerkRules).perks) {
    const runs = await runsOf({ player: 'regular', perk });
    const gain = percent(medianOf(runs, 'score') / medianOf(plain, 'score') - 1);
    const actsIn = percentWith(runs, ({ acts }) => acts > 0);
    const seconds = secondsOf(medianOf(runs, 'ticks'));
    print(
      row(perk, seconds, medianOf(runs, 'score'), `${gain}%`, medianOf(runs, 'acts'), `${actsIn}%`),
    );
    gains.push(gain);
    if (actsIn === 0) idleCount++;
  }
  target('Every perk acts: perks that never did', idleCount, 0, 0);
  mediansTarget(
    `No perk lowers the score by more than the noise, ${noise}%`,
    Math.min(...gains),
    -noise,
  );
  mediansTarget('No perk adds over 50% to the score', Math.max(...gains), -100, 50);
};
