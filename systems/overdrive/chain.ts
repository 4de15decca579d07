import { Chain } from '#components/overdrive';
import { clamp, type Entity, type System, type World } from '#engine';
import { definePerEntitySystem } from '../per-entity.ts';
import { heatOf } from './heat.ts';
import { withPerks } from './perk.ts';
import { isOvertime } from './stages.ts';

export type LevelByEvent = Readonly<Partial<Record<string, number>>>;

export interface ChainSettings {
  /** The types of event that raise the chain, each with the highest level that the event can reach. */
  readonly highestLevelByEvent: LevelByEvent;
  /** How many such events fill each level. Filling the last level keeps the chain there. */
  readonly eventsPerLevel: readonly number[];
  /** After this long with no such event, the chain drops a level. */
  readonly holdTicks: number;
}

/** What points are multiplied by: the chain, perks, the heat, and the way taken at a fork. */
export function pointsFactor(world: World, scorer: Entity): number {
  if (isOvertime(world)) return 0;
  const { wayFactor } = world.rules as { wayFactor: (world: World) => number };
  const bonus = withPerks(world, scorer, 'points', heatOf(world).pointsFactor) * wayFactor(world);
  return world.store(Chain).level[scorer] * bonus;
}

/** Risky play raises the chain, time without any lowers it, and a hit resets it. */
export function chain(settings: ChainSettings): System {
  const { highestLevelByEvent, eventsPerLevel } = settings;
  return definePerEntitySystem({
    name: 'chain',
    query: [Chain],
    runFor(world, player) {
      const { level, eventCount, ticksLeft, holdTicks } = world.store(Chain);
      const { events } = world;
      const hold = withPerks(world, player, 'chainHoldTicks', settings.holdTicks);
      holdTicks[player] = hold;
      // An edit may have set the level to anything, and started no timer.
      level[player] = clamp(Math.floor(level[player]), 1, eventsPerLevel.length);
      ticksLeft[player] = (ticksLeft[player] || (level[player] > 1 ? hold : 0)) - 1;
      let isHit = false;
      for (let i = 0; i < events.count; i++) {
        const { type } = events.at(i);
        isHit ||= type === 'hit';
        const highest = highestLevelByEvent[type] ?? 0;
        if (level[player] > highest || isOvertime(world)) continue;
        ticksLeft[player] = hold;
        if (level[player] === highest && highest < eventsPerLevel.length) continue;
        if (++eventCount[player] < eventsPerLevel[level[player] - 1]) continue;
        eventCount[player] = 0;
        level[player] = Math.min(level[player] + 1, eventsPerLevel.length);
        world.emit('chainUp', player, level[player]);
      }
      if (!isHit && ticksLeft[player] > 0) return;
      const lowered = isHit ? 1 : Math.max(1, level[player] - 1);
      if (lowered < level[player]) world.emit('chainDown', player, lowered);
      level[player] = lowered;
      eventCount[player] = 0;
      ticksLeft[player] = lowered > 1 ? hold : 0;
    },
  });
}
