import { expect, test } from 'vitest';
import { cosTurns, sinTurns } from '../../src/engine/maths.ts';

test.each([
  ['sinTurns', sinTurns, Math.sin],
  ['cosTurns', cosTurns, Math.cos],
])('%s is within 1e-9 of Math', (_, ours, theirs) => {
  let worst = 0;
  for (const whole of [-1000, -1, 0, 1, 1000]) {
    for (let step = 0; step < 4096; step++) {
      const turns = whole + step / 4096;
      worst = Math.max(worst, Math.abs(ours(turns) - theirs(turns * 2 * Math.PI)));
    }
  }
  expect(worst).toBeLessThan(1e-9);
});
