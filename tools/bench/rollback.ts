// What it costs one copy of a run for two to correct a wrong guess at the other seat's input.
import { createRun } from '#index';
import { recordedSeats } from '../support/replay-files.ts';
import { DELAY_TICKS, RollbackCopy } from '../support/rollback.ts';
import { judge, median, show } from './report.ts';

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
  // A run repeats exactly, so each one's least time over five passes leaves out the machine's pauses.
  const passes = Array.from({ length: 5 }, timesToGoBack);
  const times = passes[0].map((_, i) => Math.min(...passes.map((pass) => pass[i])));
  show(`Each of ${times.length}`, times, 'ms');
  judge('Their median, in ms', median(times), { most: 2 });
  console.log(`  ${times.filter((ms) => ms >= 2).length} took 2 ms or more`);
  judge('The slowest, in ms', Math.max(...times), { most: 2 });
}
