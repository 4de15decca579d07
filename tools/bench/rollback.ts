// What it costs one copy of a run for two to correct a wrong guess at the other seat's input.
import { createRun } from '#index';
import { recordedSeats } from '../support/replay-files.ts';
import { DELAY_TICKS, RollbackCopy } from '../support/rollback.ts';
import { judge, leastOverPasses, median, show } from './report.ts';

function timesToGoBack(): number[] {
  const { game, inputs, options, seed } = recordedSeats('voyage-two-v2.json');
  const copy = new RollbackCopy(createRun(game, { ...options, seed }), 0);
  const times: number[] = [];
  inputs.forEach(([own], i) => {
    const wentBack = i >= DELAY_TICKS && copy.hear(inputs[i - DELAY_TICKS][1]);
    if (wentBack) times.push(copy.lastRestoreMs);
    copy.step(own);
  });
  return times;
}

export function checkRollback(): void {
  console.log(`A restore and ${DELAY_TICKS} ticks played again, in a Voyage for two`);
  const times = leastOverPasses(Array.from({ length: 5 }, timesToGoBack));
  show(`Each of ${times.length}`, times, 'ms');
  judge('Their median, in ms', median(times), { most: 2 });
  judge('The slowest, in ms', Math.max(...times), { most: 2 });
}
