import { defineQuery, legOf, type Entity, type World } from '#engine';
import type { Point, Vector, ViewContext } from '#view';
import type { Sign } from '#view/overdrive/choice-words';
import type { ByKind, EnemyView } from '#view/overdrive/enemy-views';
import { mountSigns } from '#view/overdrive/signs';
import { Signpost } from '../sim/components.ts';
import { RICHER } from '../sim/v2/forks.ts';
import type { ForkedWorld, Way } from '../sim/v2/rules.ts';

export const SIGNPOSTS = defineQuery(Signpost);

/** The name of a signpost's picture, in either 2D leg. */
export const signpostPicture = (world: World, signpost: Entity): string =>
  world.store(Signpost).way[signpost] === RICHER ? 'way-richer' : 'way-safer';

/** The safer or the richer way of this leg's fork. */
export function wayOf(world: World, way: number): Way {
  const { safer, richer } = (world as ForkedWorld).rules.voyage.ways[legOf(world).number - 1];
  return way === RICHER ? richer : safer;
}

export function waySignOf(world: World, way: number, enemies: ByKind<EnemyView>): Sign {
  const { name, boss } = wayOf(world, way);
  const { richerFactor } = (world as ForkedWorld).rules.voyage;
  const text = `Boss: ${enemies[boss]?.bossName ?? boss}`;
  return way === RICHER
    ? { name, text, tag: `Richer · ×${richerFactor} points`, tone: 'richer' }
    : { name, text, tag: 'Safer', tone: 'safer' };
}

/** Mounts a sign for each side of a fork. Returns a function that refreshes the signs. */
export function mountWaySigns(
  context: ViewContext,
  enemies: ByKind<EnemyView>,
  locate: (point: Point) => Vector,
): () => void {
  const { world } = context;
  return mountSigns(context, {
    entities: () => world.query(SIGNPOSTS),
    signOf: (signpost) => waySignOf(world, world.store(Signpost).way[signpost], enemies),
    locate,
  });
}
