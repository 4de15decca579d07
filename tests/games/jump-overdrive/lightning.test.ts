import { expect, test } from 'vitest';
import { Random } from '#engine';
import { lightning } from '#games/jump-overdrive/sim/v2/lightning';
import { startV2 } from '../../support/builds.ts';
import { ofKind } from '../../support/runs.ts';

test.each([
  [8, true],
  [9, false],
])('in stage %i, lightning may cover a whole platform: %s', (stage, mayCover) => {
  const { run, world } = startV2('jump-overdrive');
  run.editStats({ stage });
  const random = new Random(1, 'strikes');
  for (let strike = 0; strike < 40; strike++) lightning(world, random, strike);
  world.entities.flush();
  const [strikes, platforms] = ['lightning', 'normalPlatform'].map((kind) => ofKind(run, kind));
  const covers = (strike) => platforms.some(({ x, y }) => y > 0 && Math.abs(x - strike.x) < 12);
  expect(strikes.length).toBeGreaterThan(20);
  expect(strikes.some(covers)).toBe(mayCover);
});
