import { GravityWell, Pulled } from '#components/index';
import {
  defineSystem,
  IN_PLAY,
  length,
  Position,
  Velocity,
  type Entity,
  type World,
} from '#engine';

/** Adds each well's pull, in x and y, to each player's velocity, which steering has just set. */
export const gravityWells = defineSystem({
  name: 'gravity-wells',
  query: [GravityWell],
  run(world, wells) {
    for (const player of world.query(IN_PLAY)) pullOn(world, player, wells);
  },
});

function pullOn(world: World, player: Entity, wells: readonly Entity[]): void {
  const { gravityRadius, pull } = world.store(GravityWell);
  const { x, y, z } = world.store(Position);
  const velocity = world.store(Velocity);
  const pulled = world.store(Pulled);
  const wasPulled = pulled.by[player] !== 0;
  pulled.by[player] = 0;
  if (world.status !== 'playing') return;
  for (const well of wells) {
    const dx = x[well] - x[player];
    const dy = y[well] - y[player];
    if (length(dx, dy, z[well] - z[player]) > gravityRadius[well]) continue;
    // The pull is limited, so that the player never overshoots the well's centre.
    const share = pull[well] / Math.max(length(dx, dy), pull[well], Number.MIN_VALUE);
    velocity.x[player] += dx * share;
    velocity.y[player] += dy * share;
    pulled.by[player] = world.serialOf(well);
    if (!wasPulled) world.emit('pulled', well, 0, player);
  }
}
