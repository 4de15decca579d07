import { Position } from '../../src/components/index.ts';
import { CameraRise, type JumpWorld } from '../../src/components/jump.ts';
import { defineSystem, type System } from '../../src/engine/system.ts';
import { killPlayer } from '../death.ts';

/** The same jump made twice peaks a few last bits apart, and that is no climb. */
const LEAST_RISE = 1e-6;

/** Rises to keep the player no higher than the middle of the view, and never comes down. */
export function camera(viewHeight: number): System<JumpWorld> {
  return defineSystem({
    name: 'camera',
    run(world: JumpWorld) {
      const wanted = world.store(Position).y[world.player] - viewHeight / 2;
      const rise = world.stats.cameraY - wanted;
      const rises = rise > LEAST_RISE && world.status === 'playing';
      world.resource(CameraRise).pixels = rises ? rise : 0;
      if (rises) world.stats.cameraY = wanted;
    },
  });
}

/** The run is lost once the player's centre is more than `depth` below the view's top. */
export function fallOut(depth: number): System<JumpWorld> {
  return defineSystem({
    name: 'fall-out',
    run(world: JumpWorld) {
      const y = world.store(Position).y[world.player];
      if (world.status === 'playing' && y > world.stats.cameraY + depth) killPlayer(world);
    },
  });
}
