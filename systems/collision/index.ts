import { Collider, Shaped } from '#components/shapes';
import { defineQuery, defineScratch, defineSystem, Or } from '#engine';
import type { Entity, System, World } from '#engine';
import { Contacts } from './contacts.ts';
import { Grid } from './grid.ts';
import { PairList } from './pairs.ts';
import { Shapes } from './shapes.ts';
import { sweepSpheres } from './spheres.ts';

/** Up to this many bodies, trying each pair is quicker than building a grid. */
const MOST_BODIES_WITHOUT_GRID = 32;
const SHAPED = defineQuery(Shaped);

const Workspace = defineScratch(() => ({ grid: new Grid(), candidates: new PairList() }));
const ShapeWorkspace = defineScratch(({ stores }) => new Shapes(stores.length));

export interface CollisionSettings {
  /** The world's width, if the world wraps from its right side to its left. */
  readonly wrapWidth?: number;
}

/** Fills `Contacts` with what touched. What a contact means is up to later systems. */
export function collision({ wrapWidth = 0 }: CollisionSettings = {}): System {
  return defineSystem({
    name: 'collision',
    query: [Or(Collider, Shaped)],
    anyOrder: true,
    run(world, bodies) {
      if (bodies.length < 2) return;
      const contacts = world.resource(Contacts);
      if (world.query(SHAPED).length > 0) {
        return world.resource(ShapeWorkspace).collide(world, contacts, wrapWidth);
      }
      // A world of nothing but circles has a faster path.
      const { grid, candidates } = world.resource(Workspace);
      if (bodies.length <= MOST_BODIES_WITHOUT_GRID) pairByGroups(world, bodies, candidates);
      else grid.pair(world, bodies, world.store(Collider).radius, wrapWidth > 0, candidates);
      sweepSpheres(world, bodies, candidates, contacts.touches, wrapWidth);
    },
  });
}

/** Lists each pair whose groups let them touch, once, by their indices in `bodies`. */
function pairByGroups(world: World, bodies: readonly Entity[], candidates: PairList): void {
  const { group, hits } = world.store(Collider);
  candidates.count = 0;
  for (let i = 0; i < bodies.length; i++) {
    const a = bodies[i];
    if (hits[a] === 0) continue;
    for (let j = 0; j < bodies.length; j++) {
      const b = bodies[j];
      // If each hits the other, the earlier body lists the pair.
      if (hits[a] & group[b] && (j > i || !(hits[b] & group[a]))) candidates.add(i, j);
    }
  }
}
