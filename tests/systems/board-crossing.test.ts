import { expect, test } from 'vitest';
import { Simulation } from '#engine/simulation';
import { findGame } from '#games/index';
import { randomCrossing } from '#public/systems';

const SPEC = { speed: 4, halfSize: 10, approachTicks: 30 };

function crossingsOf(area) {
  const random = new Simulation(findGame('asteroids'), { seed: 1 }).world.random('crossings');
  return Array.from({ length: 40 }, () => randomCrossing(area, random, SPEC));
}

test('crossings move with their area', () => {
  const fromZero = crossingsOf({ minX: 0, minY: 0, maxX: 800, maxY: 600 });
  expect(crossingsOf({ minX: -400, minY: 100, maxX: 400, maxY: 700 })).toEqual(
    fromZero.map((path) => ({ ...path, x: path.x - 400, y: path.y + 100 })),
  );
});
