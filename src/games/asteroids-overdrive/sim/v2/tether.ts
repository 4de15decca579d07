import { Collider } from '#components/index';
import { clamp, defineComponent, IN_PLAY, int, length, seconds } from '#engine';
import type { Entity, World } from '#engine';
import { breaksOnContact, SHATTERABLE, strike } from '#systems/overdrive/breaking';
import { definePerEntitySystem } from '#systems/per-entity';
import { distanceBetween, positionOf, type Point } from '#systems/positions';

/** The line between two rockets that fly close. It can next cut on the tick `readyAt`. */
export const Tether = defineComponent('Tether', { readyAt: int() });

/** The furthest apart that the rockets can be, and how long the tether rests after a cut. */
export const TETHER = { length: 260, restTicks: seconds(1) };

/** The rockets at the tether's ends, or none if it is not there. */
export function tetherEnds(world: World): readonly Entity[] {
  const rockets = world.query(IN_PLAY);
  if (rockets.length < 2) return [];
  const [from, to] = rockets.map((rocket) => positionOf(world, rocket));
  return distanceBetween(from, to) <= TETHER.length ? rockets : [];
}

function distanceToLine(point: Point, from: Point, to: Point): number {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const [px, py] = [point.x - from.x, point.y - from.y];
  const share = clamp((px * dx + py * dy) / Math.max(dx * dx + dy * dy, 1), 0, 1);
  return length(px - share * dx, py - share * dy);
}

/** The tether smashes a rock that crosses it, which counts for both players as a dash would. */
export const tether = definePerEntitySystem({
  name: 'tether',
  query: [Tether],
  setup(world) {
    if (world.playerCount > 1) world.spawnBookkeeping('tether', Tether);
  },
  runFor(world, entity) {
    const { readyAt } = world.store(Tether);
    const [from, to] = tetherEnds(world).map((rocket) => positionOf(world, rocket));
    if (!to || world.tick < readyAt[entity]) return;
    const { radius } = world.store(Collider);
    for (const rock of world.query(SHATTERABLE)) {
      if (distanceToLine(positionOf(world, rock), from, to) > radius[rock]) continue;
      if (!breaksOnContact(world, rock) || !strike(world, rock)) continue;
      world.emit('cut', rock);
      readyAt[entity] = world.tick + TETHER.restTicks;
      return;
    }
  },
});
