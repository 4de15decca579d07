import { Position } from 'liftoff-arcade/engine';
import { Camera, definePerEntitySystem, killPlayer } from 'liftoff-arcade/systems';
import type { JumpWorld } from '../rules.ts';

/** The run is lost once the player is wholly below the view. */
export const fallOut = definePerEntitySystem<JumpWorld>({
  name: 'fall-out',
  query: [Camera],
  runFor(world, camera) {
    const depth = world.rules.view.height + world.rules.player.height / 2;
    const playerY = world.store(Position).y[world.player];
    const { y } = world.store(Camera);
    if (world.status === 'playing' && playerY > y[camera] + depth) killPlayer(world);
  },
});
