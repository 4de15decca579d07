// Plays an Overdrive game with the three bots and the lazy strategies, and holds it to its targets.
import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { unknownName } from '#engine/errors';
import { traitsByGame } from './games.ts';
import { measure, PARTS } from './report.ts';
import type { Outcome, Trial } from './trial.ts';

const { values, positionals } = parseArgs({
  options: { seeds: { type: 'string', default: '100' }, from: { type: 'string', default: '0' } },
  allowPositionals: true,
});
const [game, ...parts] = positionals;
const [seeds, firstSeed] = [Number(values.seeds), Number(values.from)];
const badPart = parts.find((part) => !PARTS.includes(part));
const problem =
  (!Object.hasOwn(traitsByGame, game) &&
    unknownName('game', game, Object.keys(traitsByGame)).message) ||
  (badPart && unknownName('part', badPart, PARTS).message) ||
  (!(Number.isInteger(seeds) && seeds > 0) && '--seeds must be a whole number of 1 or more.') ||
  (!(Number.isInteger(firstSeed) && firstSeed >= 0) &&
    '--from must be a whole number of 0 or more.');
if (problem) {
  console.error(`${problem}\nUsage: npm run balance -- GAME [PART...] [--seeds N] [--from SEED]`);
  process.exit(2);
}

// The bots make much short-lived garbage, which a large young generation collects less often.
const execArgv = [...process.execArgv, '--min-semi-space-size=64', '--max-semi-space-size=64'];
const workers = Array.from({ length: availableParallelism() }, () =>
  fork(fileURLToPath(new URL('worker.ts', import.meta.url)), { execArgv }).on('exit', (code) => {
    if (code) process.exit(code);
  }),
);

async function playAll(trials: Trial[]): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  let next = 0;
  const work = async (worker: ChildProcess): Promise<void> => {
    while (next < trials.length) {
      const index = next++;
      worker.send(trials[index]);
      [outcomes[index]] = await once(worker, 'message');
    }
  };
  await Promise.all(workers.map(work));
  return outcomes;
}

console.log(`${game}: medians of ${seeds} seeds, from ${firstSeed}\n`);
const request = { game, seeds, firstSeed, parts: parts.length > 0 ? parts : PARTS };
const targets = await measure({ ...request, playAll, print: console.log });
for (const worker of workers) worker.disconnect();
console.log();
for (const { name, figure, isMet } of targets) {
  console.log(`${isMet ? 'met   ' : 'MISSED'} ${name}: ${figure}`);
}
if (targets.some(({ isMet }) => !isMet)) process.exitCode = 1;
