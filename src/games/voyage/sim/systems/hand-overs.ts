import { Hearts } from '#components/overdrive';
import {
  defineSystem,
  handOver,
  leadIn,
  legOf,
  type Entity,
  type System,
  type World,
} from '#engine';
import { keepSafe } from '#systems/overdrive/hearts';
import { voyageRules } from '../rules.ts';

/** Ends the leg once it `isDone`, after a closing scene of `ticks`. */
export function departure(ticks: number, isDone: (world: World) => boolean): System {
  return defineSystem({
    name: 'departure',
    run(world) {
      if (world.status !== 'playing' || !isDone(world)) return;
      world.emitForAll('departed');
      handOver(world, ticks);
    },
  });
}

/** Starts a later leg with an animation of `ticks`. `equip` turns the cargo into this leg's reward. */
export function arrival(ticks: number, equip: (world: World, player: Entity) => void): System {
  return defineSystem({
    name: 'arrival',
    setup(world) {
      leadIn(world, ticks);
      const { count } = world.store(Hearts);
      for (const player of world.players) {
        // A player who was down is back for the new leg.
        count[player] = Math.max(1, count[player]);
        keepSafe(world, player, ticks + 1 + voyageRules.safeTicks);
        equip(world, player);
      }
    },
    run(world) {
      if (world.tick === legOf(world).playsFrom) world.emitForAll('arrived');
    },
  });
}
