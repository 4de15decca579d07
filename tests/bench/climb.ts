import { climb } from '../games/jump/climb.ts';

const GOAL = 6000;
const seeds = Number(process.argv[2] ?? 100);
if (!Number.isInteger(seeds) || seeds < 1) {
  console.error(`The number of seeds must be a whole number above 0, not "${process.argv[2]}".`);
  process.exit(2);
}

let passed = 0;
for (let seed = 0; seed < seeds; seed++) {
  const { state, failure } = climb(seed, GOAL);
  if (failure) console.log(`Seed ${seed}, score ${state.stats.score}: ${failure}`);
  else passed++;
}
console.log(`${passed} of ${seeds} seeds reached a score of ${GOAL}.`);
if (passed < 0.95 * seeds) process.exitCode = 1;
