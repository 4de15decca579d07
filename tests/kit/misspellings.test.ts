import { expect, test } from 'vitest';
import { defineGame } from '#engine/game';
import { createRun } from '#index';
import { pickups } from '#systems/pickups';
import { scoring } from '#systems/scoring';
import lastCoin from './games/last-coin.js';

const start = (parts) => () => createRun(defineGame({ ...lastCoin.spec, ...parts }));
const only = (system) => ({ schedule: () => ({ resolve: [system] }) });

test.each([
  [scoring({ deeds: { takn: 1 } }), '"scoring" failed on tick 0: Unknown event "takn"'],
  [scoring({ bonuses: ['takn'] }), '"scoring" failed on tick 0: Unknown event "takn"'],
  [scoring({ deeds: { taken: { coim: 1 } } }), '"scoring" failed on tick 0: Unknown kind "coim"'],
  [pickups({ coim() {} }), '"pickups" failed on tick 0: Unknown kind "coim"'],
])('a misspelt name in a table is refused as the run begins (%#)', (system, words) => {
  expect(start(only(system))).toThrow(`${words}: choose from `);
});

test('a misspelt event is told the choices, and how to add one', () => {
  expect(start({ populate: (world) => world.emit('takn', world.spawn('player')) })).toThrow(
    /^Unknown event "takn": choose from taken.*\. If it is new, add it to the game's events\./,
  );
});

test('a mistake in populate has its file and line', () => {
  expect(start({ populate: (world) => world.spawn('coim') })).toThrow(
    /^Unknown kind "coim": .* See .*misspellings\.test\.ts:\d+:\d+\.$/,
  );
});
