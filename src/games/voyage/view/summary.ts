import { Stage } from '#components/overdrive';
import { clamp, legOf, seconds, type World } from '#engine';
import type { Summarise } from '#view';
import type { LegWorld } from '../sim/rules.ts';

/** `stageSeconds` is about how long each of a leg's stages takes. */
const LEGS = [
  { name: 'The climb', id: 'climb', stageSeconds: [24, 28] },
  { name: 'The belt', id: 'crossing', stageSeconds: [17, 17, 26] },
  { name: 'The fleet', id: 'assault', stageSeconds: [25, 25, 65] },
] as const;

/** How much of the current leg is done, from 0 to 1. An unfinished stage never counts in full. */
function shareOfLeg(world: World, leg: (typeof LEGS)[number]): number {
  const clock = world.store(Stage).clock[world.holderOf(Stage)];
  const current = Number(world.stats.stage) - (world as LegWorld).rules.voyage.firstStages[leg.id];
  const done = leg.stageSeconds.map((length, i) =>
    i === current ? clamp(clock / seconds(length), 0.05, 0.95) : Number(i < current),
  );
  return Math.min(0.99, done.reduce((sum, share) => sum + share) / done.length);
}

/** Adds the route to the summary that a leg's own game gives. */
export const withRoute =
  (summarise: Summarise): Summarise =>
  (world) => {
    const current = legOf(world).number - 1;
    const route = LEGS.map((leg, i) => ({
      name: leg.name,
      done: world.stats.won || i < current ? 1 : i === current ? shareOfLeg(world, leg) : 0,
    }));
    const summary = { ...summarise(world), route };
    return world.stats.won ? { ...summary, reached: 'Home again' } : summary;
  };
