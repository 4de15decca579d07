import { maxOf, medianOf, percent, row, secondsOf } from '../figures.ts';
import { lazy } from '../players.ts';
import type { Part } from '../study.ts';
import type { Outcome } from '../trial.ts';
import { reportFairness } from './fair-hits.ts';

/** Ways to play without looking. */
export const laziness: Part = async (study) => {
  const { runsOf, print, target } = study;
  const regularScore = medianOf(await runsOf({ player: 'regular' }), 'score');
  print(`\n${row('Lazy strategy', 'seconds', 'longest', 'score', 'best')}`);
  const medians: { seconds: number; share: number }[] = [];
  const all: Outcome[] = [];
  for (const player of Object.keys(lazy)) {
    const runs = await runsOf({ player, isWatched: true });
    const times = [medianOf(runs, 'ticks'), maxOf(runs, 'ticks')].map(secondsOf);
    print(row(player, ...times, medianOf(runs, 'score'), maxOf(runs, 'score')));
    medians.push({ seconds: times[0], share: percent(medianOf(runs, 'score') / regularScore) });
    all.push(...runs);
  }
  target('Laziness is over within 75 s', maxOf(medians, 'seconds'), 0, 75);
  target("Laziness scores under 10% of the regular's", maxOf(medians, 'share'), 0, 9.9);
  target('Laziness never wins', all.filter(({ won }) => won).length, 0, 0);
  reportFairness(study, 'lazy players', all);
};
