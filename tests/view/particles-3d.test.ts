import { expect, test } from 'vitest';
import { Particles } from '#view/space-3d/particles';

/** Draws a frame, and gives the x of each spark and the number of other lights. */
function draw(particles, elapsed = 0) {
  const seen = { sparks: [], glows: 0 };
  const painter = { streak: ({ x }) => seen.sparks.push(x), glow: () => seen.glows++ };
  particles.draw(painter, { turnInSpace: (point) => point }, elapsed);
  return seen;
}

test('in a hail of sparks the oldest give way, and other particles stay', () => {
  const particles = new Particles();
  particles.burst({ fire: [5, 0xff0000] }, { x: 0, y: 0, z: -9 });
  for (let x = 1; x <= 500; x++) particles.burst({ sparks: [1, 0xffffff] }, { x, y: 0, z: -9 });
  const { sparks, glows } = draw(particles);
  expect([sparks.length, Math.min(...sparks), Math.max(...sparks), glows]).toEqual([
    72, 429, 500, 5,
  ]);
});

test('a particle is gone when its time is up', () => {
  const particles = new Particles();
  particles.burst({ sparks: [3, 0xffffff] }, { x: 0, y: 0, z: -9 });
  expect(draw(particles, 1).sparks).toHaveLength(3);
  expect(draw(particles).sparks).toEqual([]);
});
