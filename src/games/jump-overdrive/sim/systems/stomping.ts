import { Collider } from '#components/index';
import { defineQuery, InPlay, Position, Previous, Velocity } from '#engine';
import { Contacts } from '#systems/collision/contacts';
import { strike } from '#systems/overdrive/breaking';
import { definePerEntitySystem } from '#systems/per-entity';
import { Boosted, Outline, Stompable } from '../components.ts';
import type { JumpOverdriveWorld } from '../rules.ts';

const STOMPABLE = defineQuery(Stompable);

/**
 * A fox that lands on a monster stomps it, and is boosted. The test uses their positions at the
 * start of the tick, so the result is the same at any speed.
 */
export const stomping = definePerEntitySystem<JumpOverdriveWorld>({
  name: 'stomping',
  query: [InPlay],
  runFor(world, player) {
    const { y } = world.store(Position);
    const previousY = world.store(Previous).y;
    if (y[player] <= previousY[player]) return;
    const toFeet = world.store(Outline).halfHeight[player];
    for (const monster of world.query(STOMPABLE)) {
      if (!world.isAlive(monster)) continue;
      if (!world.resource(Contacts).between(player, monster, Outline)) continue;
      if (previousY[player] + toFeet > previousY[monster]) continue;
      y[player] = y[monster] - world.store(Collider).radius[monster] - toFeet;
      world.store(Velocity).y[player] = -world.rules.stomp.bounce;
      world.attach(player, Boosted);
      world.emit(strike(world, monster, player) ? 'stomped' : 'glanced', monster, 0, player);
      return;
    }
  },
});
