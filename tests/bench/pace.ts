import { measurePace } from '../games/space/pace.ts';

const seeds = Number(process.argv[2] ?? 100);
if (!Number.isInteger(seeds) || seeds < 1) {
  console.error(`The number of seeds must be a whole number above 0, not "${process.argv[2]}".`);
  process.exit(2);
}

for (const { name, seconds, min, max, isMet } of measurePace(seeds)) {
  console.log(`${name}: ${seconds.toFixed(1)} s (${min} to ${max} s)${isMet ? '' : ' MISSED'}`);
  if (!isMet) process.exitCode = 1;
}
