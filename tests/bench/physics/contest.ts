// Runs in Chromium, so that all three are timed by one engine.
import { fieldFor } from '../../../src/games/swarm/field.ts';
import { swarmRules } from '../../../src/games/swarm/rules.ts';
import { createArcade } from './arcade.ts';
import { createBare } from './bare.ts';
import { checkBareAgrees, keysOf } from './checks.ts';
import { createOurs } from './ours.ts';

const COUNT = 10_000;
const WARM_UP_ROUNDS = 5;
const ROUNDS = 31;
const ARCADE_CHECKS = 20;

function contenders(count) {
  const ours = createOurs(count);
  return { ours, bare: createBare(ours.bodies(), fieldFor(count, swarmRules)) };
}

/** They take turns, so that whatever else the machine is doing falls on all of them. */
function race(entrants) {
  const times = Object.fromEntries(entrants.map(({ name }) => [name, []]));
  for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
    for (const { name, contender, steps } of entrants) {
      // An untimed step brings its data back into the cache.
      contender.step();
      const began = performance.now();
      for (let i = 0; i < steps; i++) contender.step();
      if (round >= 0) times[name].push((performance.now() - began) / steps);
    }
  }
  return times;
}

function checkArcadeIsCovered(ours, arcade) {
  let overlaps = 0;
  for (let check = 0; check < ARCADE_CHECKS; check++) {
    for (let i = 0; i < 10; i++) ours.step();
    const contacts = new Set(keysOf(ours.contacts()));
    const found = new Set(keysOf(arcade.overlapsAt(ours.bodies())));
    const missed = [...found].filter((key) => !contacts.has(key));
    if (missed.length > 0)
      throw new Error(`Arcade found ${missed.length} overlaps that we did not.`);
    // A sweep adds only a fraction, so finding far fewer would mean that Arcade is set up wrongly.
    if (found.size < contacts.size / 2)
      throw new Error(`Arcade found only ${found.size} overlaps.`);
    overlaps += found.size;
  }
  return overlaps;
}

export async function contest() {
  const small = contenders(COUNT);
  const large = contenders(10 * COUNT);
  const arcade = await createArcade(small.ours.bodies(), fieldFor(COUNT, swarmRules));
  const sameContacts = checkBareAgrees(small, 200) + checkBareAgrees(large, 5);
  const times = race([
    { name: 'ours', contender: small.ours, steps: 30 },
    { name: 'bare', contender: small.bare, steps: 30 },
    { name: 'arcade', contender: arcade, steps: 3 },
    { name: 'oursLarge', contender: large.ours, steps: 4 },
    { name: 'bareLarge', contender: large.bare, steps: 4 },
  ]);
  return { times, sameContacts, coveredOverlaps: checkArcadeIsCovered(small.ours, arcade) };
}
