import { expect, test } from 'vitest';
import { lightDirection } from '#games/asteroids/view/drawers';

test("on a diagonal, the rocket's light points one of the two ways", () => {
  expect(lightDirection(3.5, -3.5)).toEqual([1, 0]);
  expect(lightDirection(-3.5, 3.5)).toEqual([-1, 0]);
});
