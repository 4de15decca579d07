import { Collider, Lifetime } from '#components/index';
import { defineSystem, length, Position, type Entity } from '#engine';
import { BossPiece, Breakable, Charge, Threat } from '#components/overdrive';
import { Contacts } from '#systems/collision/contacts';
import { strike } from '#systems/overdrive/breaking';
import { spendCharge } from '#systems/overdrive/charge';
import { withPerks } from '#systems/overdrive/perk';
import { definePerEntitySystem } from '#systems/per-entity';
import { wrappedDistance } from '#systems/platformer/wrapped-distance';
import { Acorn } from '../components.ts';
import type { JumpOverdriveWorld } from '../rules.ts';

/** While the button is down, the fox shoots upward whenever it is charged. */
export const shooting = defineSystem<JumpOverdriveWorld>({
  name: 'shooting',
  queries: { foxes: [Charge], acorns: [Acorn, Lifetime], targets: [Breakable, Threat] },
  run(world, { foxes, acorns, targets }) {
    const settings = world.rules.acorn;
    const { x, y } = world.store(Position);
    const { endsAt } = world.store(Lifetime);
    for (const fox of foxes) {
      if (!world.isDown('fire', fox)) continue;
      const reach = withPerks(world, fox, 'reach', 0);
      const ticks = settings.ticks + settings.reachTicks * reach;
      const last = acorns.findLast((acorn) => world.playerOf(acorn) === fox);
      if (last && world.tick - (endsAt[last] - ticks) < settings.restTicks) continue;
      if (!spendCharge(world, fox)) continue;
      const slope = aimOf(world, fox, targets, settings.speed * ticks);
      const vy = -settings.speed / length(slope, 1);
      const acorn = world.spawn('acorn', { x: x[fox], y: y[fox], vx: 0 - vy * slope, vy });
      world.attach(acorn, Acorn, { strikes: 1 + reach });
      world.attach(acorn, Lifetime, { endsAt: world.tick + ticks });
      world.giveTo(acorn, fox);
      world.emit('fired', acorn);
    }
  },
});

/** Aim assist: the slope to the nearest breakable target that is roughly overhead, or 0. */
function aimOf(
  world: JumpOverdriveWorld,
  fox: Entity,
  targets: readonly Entity[],
  range: number,
): number {
  const { acorn, view } = world.rules;
  const { x, y } = world.store(Position);
  let [slope, nearest] = [0, range];
  for (const target of targets) {
    const [dx, up] = [wrappedDistance(x[target] - x[fox], view.width), y[fox] - y[target]];
    const radius = world.store(Collider).radius[target];
    if (up < radius || up >= nearest || Math.abs(dx) > acorn.lean * up + radius) continue;
    if (world.tick >= world.store(Breakable).opensAt[target]) [slope, nearest] = [dx / up, up];
  }
  return slope;
}

/** An acorn strikes what it touches. A boss's piece that can't be broken yet stops the acorn. */
export const acornHits = definePerEntitySystem({
  name: 'acorn-hits',
  query: [Acorn],
  runFor(world, acorn) {
    const { strikes } = world.store(Acorn);
    const touched = world.resource(Contacts).of(acorn);
    for (const other of touched) {
      if (strikes[acorn] <= 0 || !strike(world, other, acorn)) continue;
      // An acorn passes through only what it has broken.
      strikes[acorn] = world.isAlive(other) ? 0 : strikes[acorn] - 1;
    }
    const isStopped = strikes[acorn] > 0 && touched.some((other) => world.has(other, BossPiece));
    if (isStopped) world.emit('glanced', acorn);
    if (isStopped || strikes[acorn] <= 0) world.destroy(acorn);
  },
});
