import { legsOf } from '#engine/multi-leg';
import type { StageDeck } from '#systems/overdrive/stage-deck';
import { maxOf, medianOf, row, secondsOf } from '../figures.ts';
import { traitsByGame } from '../games.ts';
import type { Part } from '../study.ts';

/** An expert that is kept alive and never moves on, in each stage. */
export const farming: Part = async ({ game, seeds, runsOf, print, target }) => {
  const { firstStage, stageOrder } = legsOf(game).at(-1)!.rules as StageDeck;
  print(
    `\n${row(`Stalling ${traitsByGame[game.id].stallSeconds} s, kept alive`, 'score', 'last paid')}`,
  );
  const lasts: number[] = [];
  for (let stage = 1; stage < firstStage + stageOrder.length; stage++) {
    const runs = await runsOf({ player: 'staller', stallsIn: stage }, Math.ceil(seeds / 10));
    const last = secondsOf(maxOf(runs, 'paidWhileStalled'));
    print(row(`stage ${stage}`, medianOf(runs, 'score'), last));
    lasts.push(last);
  }
  target('No stage pays past 55 s of stalling', Math.max(...lasts), 0, 55);
};
