import { Camera } from '#components/index';
import { IN_PLAY, Position, type System, type World } from '#engine';
import { CameraRise } from '#components/platformer';
import { definePerEntitySystem } from '../per-entity.ts';

/** The same jump made twice peaks a rounding error apart, which must not count as a climb. */
const LEAST_RISE = 1e-6;

export const cameraY = (world: World): number => world.store(Camera).y[world.holderOf(Camera)];

/**
 * Rises to keep the highest player at least `headroom` pixels below the view's top. It never comes
 * down.
 */
export function camera(headroom: number | ((playerCount: number) => number)): System {
  const headroomFor = typeof headroom === 'number' ? (): number => headroom : headroom;
  return definePerEntitySystem({
    name: 'camera',
    query: [Camera],
    runFor(world, camera) {
      if (world.status !== 'playing') return;
      const { y } = world.store(Camera);
      let highest = Infinity;
      for (const player of world.query(IN_PLAY))
        highest = Math.min(highest, world.store(Position).y[player]);
      const wanted = highest - headroomFor(world.playerCount);
      if (y[camera] - wanted <= LEAST_RISE) return;
      world.resource(CameraRise).pixels = y[camera] - wanted;
      y[camera] = wanted;
    },
  });
}
