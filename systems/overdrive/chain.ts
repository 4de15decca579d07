import { Chain } from '#components/overdrive';
import { clamp, type System, type World } from '#engine';
import { definePerEntitySystem } from '../per-entity.ts';
import { heatOf } from './heat.ts';
import { bestOfPlayers, withPerks } from './perk.ts';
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
export function pointsFactor(world: World): number {
  if (isOvertime(world)) return 0;
  const { wayFactor } = world.rules as { wayFactor: (world: World) => number };
  // The score is shared, so each player's perks count for their share of it.
  let sum = 0;
  for (const player of world.players)
    sum += withPerks(world, player, 'points', heatOf(world).pointsFactor);
  const bonus = (sum / world.players.length) * wayFactor(world);
  return world.store(Chain).level[world.holderOf(Chain)] * bonus;
}

/** Risky play raises the chain, time without any lowers it, and a hit resets it. The players share it. */
export function chain(settings: ChainSettings): System {
  const { highestLevelByEvent, eventsPerLevel } = settings;
  return definePerEntitySystem({
    name: 'chain',
    query: [Chain],
    runFor(world, holder) {
      const { level, eventCount, ticksLeft, holdTicks } = world.store(Chain);
      const { events } = world;
      const hold = bestOfPlayers(world, 'chainHoldTicks', settings.holdTicks);
      holdTicks[holder] = hold;
      // An edit may have set the level to anything, and started no timer.
      level[holder] = clamp(Math.floor(level[holder]), 1, eventsPerLevel.length);
      ticksLeft[holder] = (ticksLeft[holder] || (level[holder] > 1 ? hold : 0)) - 1;
      let isHit = false;
      for (let i = 0; i < events.count; i++) {
        const { type } = events.at(i);
        isHit ||= type === 'hit';
        const highest = highestLevelByEvent[type] ?? 0;
        if (level[holder] > highest || isOvertime(world)) continue;
        ticksLeft[holder] = hold;
        if (level[holder] === highest && highest < eventsPerLevel.length) continue;
        if (++eventCount[holder] < eventsPerLevel[level[holder] - 1]) continue;
        eventCount[holder] = 0;
        level[holder] = Math.min(level[holder] + 1, eventsPerLevel.length);
        world.emitForAll('chainUp', level[holder]);
      }
      if (!isHit && ticksLeft[holder] > 0) return;
      const lowered = isHit ? 1 : Math.max(1, level[holder] - 1);
      if (lowered < level[holder]) world.emitForAll('chainDown', lowered);
      level[holder] = lowered;
      eventCount[holder] = 0;
      ticksLeft[holder] = lowered > 1 ? hold : 0;
    },
  });
}
