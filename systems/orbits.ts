import { Attached, Orbit } from '#components/index';
import { cosTurns, defineSystem, NO_ENTITY, Position, sinTurns, Velocity } from '#engine';
import type { Entity, World } from '#engine';

/** Angles are in turns, where 1 is 360°. */
type Path = { readonly radius: number; readonly angle?: number; readonly turnsPerTick?: number };

/** Sets `entity` circling `centre`. With no `turnsPerTick`, it keeps its place beside `centre`. */
export function orbit(world: World, entity: Entity, centre: Entity, path: Path): void {
  const { x, y } = world.store(Position);
  const offsetX = path.radius * cosTurns(path.angle ?? 0);
  const offsetY = path.radius * sinTurns(path.angle ?? 0);
  world.place(entity, { x: x[centre] + offsetX, y: y[centre] + offsetY });
  world.attach(entity, Attached, { parent: world.serialOf(centre) });
  world.attach(entity, Orbit, { ...path, offsetX, offsetY });
}

/** Gives each satellite the velocity that takes it to the next point of its orbit. */
export const orbits = defineSystem({
  name: 'orbits',
  query: [Orbit, Attached],
  run(world, satellites) {
    const { parent } = world.store(Attached);
    const { radius, angle, turnsPerTick, offsetX, offsetY } = world.store(Orbit);
    const { x, y, z } = world.store(Position);
    const { x: vx, y: vy, z: vz } = world.store(Velocity);
    for (const satellite of satellites) {
      const centre = world.find(parent[satellite]);
      if (centre === NO_ENTITY) {
        world.detach(satellite, Attached);
        continue;
      }
      x[satellite] = x[centre] + offsetX[satellite];
      y[satellite] = y[centre] + offsetY[satellite];
      z[satellite] = z[centre];
      angle[satellite] += turnsPerTick[satellite];
      offsetX[satellite] = radius[satellite] * cosTurns(angle[satellite]);
      offsetY[satellite] = radius[satellite] * sinTurns(angle[satellite]);
      vx[satellite] = x[centre] + vx[centre] + offsetX[satellite] - x[satellite];
      vy[satellite] = y[centre] + vy[centre] + offsetY[satellite] - y[satellite];
      vz[satellite] = vz[centre];
    }
  },
});
