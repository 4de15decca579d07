import { ArcadeError, defineSystem, InPlay, quote, type System } from '#engine';
import { levelColumnsOf, withEvolutions, type Perk, type PerkRules } from './perk.ts';

/** A system for each perk and evolution that acts by itself. */
export function perkSystems(rules: PerkRules): System[] {
  const perks = withEvolutions(rules);
  const duplicate = perks.find(({ id }, i) => perks.findIndex((other) => other.id === id) !== i);
  if (duplicate) throw new ArcadeError(`Two perks have the id ${quote(duplicate.id)}.`);
  const inOrder = perks.toSorted((a, b) => (b.priority ?? 0) - (a.priority ?? 0));
  return inOrder
    .filter(({ on, everyTick }) => on ?? everyTick)
    .map((perk) => systemOf(perk, perks.indexOf(perk)));
}

function systemOf({ id, on = {}, everyTick }: Perk, index: number): System {
  const types = Object.keys(on);
  return defineSystem({
    name: `${id}-perk`,
    query: [InPlay],
    run(world, players) {
      const levels = levelColumnsOf(world)[index];
      for (let i = 0; i < players.length; i++) {
        const player = players[i];
        const level = levels[player];
        if (level === 0 || world.status !== 'playing') continue;
        for (const type of types) {
          for (const event of world.events.of(type)) {
            if (world.concerns(event, player)) on[type](world, player, level, event);
          }
        }
        everyTick?.(world, player, level);
      }
    },
  });
}
