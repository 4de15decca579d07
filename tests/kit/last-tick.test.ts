import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { deriveGame } from '#engine/derive';
import { createBot, createRun, playReplay } from '#index';
import { endRun, killPlayer } from '#systems/death';
import breakout from './games/breakout.js';
import lastCoin from './games/last-coin.js';

function playOut(game) {
  const [run, bot] = [createRun(game), createBot(game)];
  while (run.state().status !== 'over') run.step(bot(run.state()));
  return run;
}

test('the points of the tick that ends a run count: 50 bricks at 10 are 500', () => {
  const run = playOut(breakout);
  expect(run.state().stats.score).toBe(500);
  expect(playReplay(run.replay(), breakout).state()).toEqual(run.state());
});

test('a run ends once, whatever the later systems of its last tick call', () => {
  const run = (world) => world.status === 'over' && (endRun(world), killPlayer(world));
  const systems = [{ system: { name: 'late', run }, after: 'scoring' }];
  const { status, events } = playOut(deriveGame(lastCoin, { systems })).state();
  expect([status, events.map(({ type }) => type)]).toEqual([
    'over',
    ['taken', 'gameOver', 'scored'],
  ]);
});

test("a replay from a release that skipped the last tick's points still plays as recorded", () => {
  const text = readFileSync(new URL('games/last-coin.replay.json', import.meta.url), 'utf8');
  const run = playReplay(text, lastCoin);
  expect([run.state().stats.score, run.hash()]).toEqual([490, '05e94d36557f3ca3']);
  expect(playOut(lastCoin).state().stats.score).toBe(500);
});
