import { createBot, createRun, playReplay } from 'liftoff-arcade';
import { expect, test } from 'vitest';
import game from '../game/sim/game.ts';

test('a flash zaps the wasps in reach, each for more than the last', () => {
  const run = createRun(game);
  for (const x of [480, 640, 1000]) run.spawn('wasp', { x, y: 315 });
  run.step({ fire: true });
  const { stats, entities } = run.state();
  expect(stats).toMatchObject({ score: 10 + 20, flashes: 0 });
  expect(entities.filter(({ kind }) => kind === 'wasp')).toHaveLength(1);
});

test('the bot scores, and its replay gives the same run', () => {
  const run = createRun(game, { seed: 7 });
  const bot = createBot(game, 7);
  for (let tick = 0; tick < 1200; tick++) run.step(bot(run.state()));
  expect(run.state().stats.score).toBeGreaterThan(100);
  expect(playReplay(run.replay(), game).hash()).toBe(run.hash());
});
