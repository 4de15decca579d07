import { Collider } from '#components/index';
import { defineQuery, Position, Previous, type Component, type Query, type World } from '#engine';
import { isShape, reachOf, type ShapeStore } from '#components/shapes';
import type { ContactList } from './contacts.ts';
import { Grid } from './grid.ts';
import { PairList } from './pairs.ts';
import { ShapeList } from './shape-list.ts';
import { Sweep, TOLERANCE } from './sweep.ts';

/** With up to this many shapes that have `hits`, testing every pair is quicker than building a grid. */
const MOST_SEEKERS_WITHOUT_GRID = 48;

/** Collision in a world where some bodies have other shapes than a `Collider`, or several. */
export class Shapes {
  private types: { component: Component; store: ShapeStore; holders: Query }[] = [];
  private componentsSeen: readonly Component[] = [];
  private readonly list = new ShapeList();
  private readonly grid = new Grid();
  private readonly candidates = new PairList();
  private readonly sweep = new Sweep();
  /** By entity: the circle round all its shapes. Only the grid needs it. */
  private readonly radius: Float64Array;

  constructor(private readonly idLimit: number) {
    this.radius = new Float64Array(idLimit);
  }

  /** Adds a contact for each two shapes that touched. */
  collide(world: World, contacts: ContactList, wrapWidth: number): void {
    if (this.componentsSeen !== world.stores.components) this.findShapeTypes(world);
    const { types, list, candidates } = this;
    list.clear();
    for (let type = 0; type < types.length; type++) {
      const holders = world.query(types[type].holders);
      if (holders.length > 0) list.add(world, holders, type, types[type].store);
    }
    if (list.seekerCount <= MOST_SEEKERS_WITHOUT_GRID) list.pair(wrapWidth > 0, candidates);
    else this.pairByGrid(world, wrapWidth > 0);

    for (let pair = 0; pair < candidates.count; pair++) this.test(world, pair, contacts, wrapWidth);
  }

  private pairByGrid(world: World, wrapsInX: boolean): void {
    const { list, radius } = this;
    const { owners } = list;
    owners.length = list.count;
    for (const owner of owners) radius[owner] = 0;
    for (let shape = 0; shape < owners.length; shape++) {
      const reach = reachOf(this.types[list.types[shape]].store, owners[shape]) + TOLERANCE;
      radius[owners[shape]] = Math.max(radius[owners[shape]], reach);
    }
    this.grid.pair(world, owners, radius, wrapsInX, this.candidates);
  }

  /** Adds a contact if the candidate pair with this index touched. */
  private test(world: World, pair: number, contacts: ContactList, wrapWidth: number): void {
    const { types, list } = this;
    const { pairs } = this.candidates;
    const a = list.owners[pairs[2 * pair]];
    const b = list.owners[pairs[2 * pair + 1]];
    const { store: shapeA, component: componentA } = types[list.types[pairs[2 * pair]]];
    const { store: shapeB, component: componentB } = types[list.types[pairs[2 * pair + 1]]];
    const sharedGroups = (shapeA.hits[a] & shapeB.group[b]) | (shapeB.hits[b] & shapeA.group[a]);
    if (a === b || sharedGroups === 0) return;
    const to = world.store(Position);
    const from = world.store(Previous);
    const { start, move, half } = this.sweep;
    let shiftX = shapeB.offsetX[b] - shapeA.offsetX[a];
    if (wrapWidth > 0) shiftX -= wrapWidth * Math.round((to.x[b] - to.x[a] + shiftX) / wrapWidth);
    const shiftY = shapeB.offsetY[b] - shapeA.offsetY[a];
    const shiftZ = shapeB.offsetZ[b] - shapeA.offsetZ[a];
    start[0] = shiftX + (from.x[b] - from.x[a]);
    start[1] = shiftY + (from.y[b] - from.y[a]);
    start[2] = shiftZ + (from.z[b] - from.z[a]);
    move[0] = shiftX + (to.x[b] - to.x[a]) - start[0];
    move[1] = shiftY + (to.y[b] - to.y[a]) - start[1];
    move[2] = shiftZ + (to.z[b] - to.z[a]) - start[2];
    half[0] = shapeA.halfWidth[a] + shapeB.halfWidth[b];
    half[1] = shapeA.halfHeight[a] + shapeB.halfHeight[b];
    half[2] = shapeA.halfDepth[a] + shapeB.halfDepth[b];
    this.sweep.radius = shapeA.radius[a] + shapeB.radius[b];
    if (this.sweep.touches(world.dimensions)) contacts.add(a, componentA, b, componentB);
  }

  private findShapeTypes(world: World): void {
    const { components } = world.stores;
    this.componentsSeen = components;
    this.types = components
      .filter((component) => component === Collider || isShape(component))
      .map((component) => ({
        component,
        store: isShape(component) ? world.store(component) : this.colliderAsShape(world),
        holders: defineQuery(component),
      }));
  }

  /** A `Collider` is a shape with no sides and no offset. */
  private colliderAsShape(world: World): ShapeStore {
    const zeros = new Float64Array(this.idLimit);
    const sides = { halfWidth: zeros, halfHeight: zeros, halfDepth: zeros };
    const offsets = { offsetX: zeros, offsetY: zeros, offsetZ: zeros };
    const { radius, group, hits } = world.store(Collider);
    return { ...sides, radius, ...offsets, group, hits };
  }
}
