import { Stage } from '#components/overdrive';
import { clamp, legOf, seconds, type World } from '#engine';
import { pilotOf } from '#systems/overdrive/perk';
import { currentStage } from '#systems/overdrive/stages';
import type { RunSummary, Summarise } from '#view';
import { pilotPictureUrl } from '#view/overdrive/manifest-defaults';
import type { LegWorld } from '../sim/rules.ts';
import { SAFER, wayIn } from '../sim/v2/forks.ts';
import type { ForkedWorld } from '../sim/v2/rules.ts';
import { routeMap, type MapLeg } from './route-map.ts';

/** `stageSeconds` is about how long each of a leg's stages takes, if it has no set length. */
const LEGS = [
  { name: 'The climb', stageSeconds: [24, 28, 40] },
  { name: 'The belt', stageSeconds: [17, 17, 26] },
  { name: 'The fleet', stageSeconds: [25, 25, 65] },
] as const;

type Route = NonNullable<RunSummary['route']>;

/** How much of the current leg is done, from 0 to 1. An unfinished stage never counts in full. */
function shareOfLeg(world: World, index: number): number {
  const { stageSeconds } = LEGS[index];
  const firstStages = Object.values((world as LegWorld).rules.voyage.firstStages);
  const [first, next = first + stageSeconds.length] = firstStages.slice(index);
  const stagesDone = Number(world.stats.stage) - first;
  const length = currentStage(world).length ?? stageSeconds[stagesDone] ?? 1;
  const clock = world.store(Stage).clock[world.holderOf(Stage)];
  return clamp((stagesDone + clamp(clock / seconds(length), 0.05, 0.95)) / (next - first), 0, 0.99);
}

/** The legs with their forks. Undefined under rules that have none. */
export function forkedLegs(world: World, route: Route): MapLeg[] | undefined {
  const { ways }: Partial<ForkedWorld['rules']['voyage']> = (world as LegWorld).rules.voyage;
  return ways?.map(({ safer, richer }, i) => ({
    ...route[i],
    ways: [safer, richer],
    taken: wayIn(Number(world.stats.route), i + 1) - SAFER,
  }));
}

/** Adds the route to the summary that a leg's own game gives. */
export const withRoute =
  (summarise: Summarise): Summarise =>
  (world) => {
    const current = legOf(world).number - 1;
    const route = LEGS.map(({ name }, i) => ({
      name,
      done: world.stats.won || i < current ? 1 : i === current ? shareOfLeg(world, i) : 0,
    }));
    const legs = forkedLegs(world, route);
    const drawMap =
      legs && ((): HTMLElement => routeMap(legs, pilotPictureUrl(pilotOf(world, world.player))));
    const summary = { ...summarise(world), route, drawMap };
    return world.stats.won ? { ...summary, reached: 'Home again' } : summary;
  };
