import { defineSystem, handOver, leadIn, legOf, type System, type World } from '#engine';
import { keepSafe } from '#systems/overdrive/hearts';
import { voyageRules } from '../rules.ts';

/** Ends the leg once it `isDone`, after a closing scene of `ticks`. */
export function departure(ticks: number, isDone: (world: World) => boolean): System {
  return defineSystem({
    name: 'departure',
    run(world) {
      if (world.status !== 'playing' || !isDone(world)) return;
      world.emit('departed', world.player);
      handOver(world, ticks);
    },
  });
}

/** Starts a later leg with an animation of `ticks`. `equip` turns the cargo into this leg's reward. */
export function arrival(ticks: number, equip: (world: World) => void): System {
  return defineSystem({
    name: 'arrival',
    setup(world) {
      leadIn(world, ticks);
      keepSafe(world, world.player, ticks + 1 + voyageRules.safeTicks);
      equip(world);
    },
    run(world) {
      if (world.tick === legOf(world).playsFrom) world.emit('arrived', world.player);
    },
  });
}
