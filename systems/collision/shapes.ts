import { Collider, Position, Previous } from '../../src/components/index.ts';
import { isShape, reachOf, type ShapeStore } from '../../src/components/shapes.ts';
import type { Component } from '../../src/engine/component.ts';
import { ArcadeError } from '../../src/engine/errors.ts';
import { defineQuery, type Query } from '../../src/engine/query.ts';
import type { Entity, World } from '../../src/engine/world.ts';
import type { ContactList } from './contacts.ts';
import type { PairList } from './pairs.ts';
import { Sweep, TOLERANCE } from './sweep.ts';

const MOST_KINDS = 32;

/** Collision in a world where some bodies have other shapes than a `Collider`, or several. */
export class Shapes {
  /** By entity: the circle round all its shapes. */
  readonly radius: Float64Array;
  /** By entity: the groups and hits of all its shapes. */
  readonly group: Uint16Array;
  readonly hits: Uint16Array;
  /** By entity: a bit for each of `kinds` that it has. */
  private readonly owned: Int32Array;
  private kinds: { component: Component; store: ShapeStore; holders: Query }[] = [];
  private componentsSeen: readonly Component[] = [];
  private readonly sweep = new Sweep();

  constructor(private readonly idLimit: number) {
    this.radius = new Float64Array(idLimit);
    this.group = new Uint16Array(idLimit);
    this.hits = new Uint16Array(idLimit);
    this.owned = new Int32Array(idLimit);
  }

  /** Finds each body's shapes. Call it before the rest. */
  survey(world: World, bodies: readonly Entity[]): void {
    if (this.componentsSeen !== world.stores.components) this.findKinds(world);
    const { radius, group, hits, owned, kinds } = this;
    for (const body of bodies) radius[body] = group[body] = hits[body] = owned[body] = 0;
    for (let i = 0; i < kinds.length; i++) {
      const { store, holders } = kinds[i];
      for (const body of world.query(holders)) {
        radius[body] = Math.max(radius[body], reachOf(store, body) + TOLERANCE);
        group[body] |= store.group[body];
        hits[body] |= store.hits[body];
        owned[body] |= 1 << i;
      }
    }
  }

  /** Adds a contact for each two shapes of the candidates that touched. */
  collide(world: World, candidates: PairList, contacts: ContactList, wrapWidth: number): void {
    const { radius, owned, kinds } = this;
    const { y } = world.store(Position);
    const { y: fromY } = world.store(Previous);
    for (let pair = 0; pair < candidates.count; pair++) {
      const a = candidates.pairs[2 * pair];
      const b = candidates.pairs[2 * pair + 1];
      // Most pairs stay far apart in y, which never wraps.
      const before = fromY[b] - fromY[a];
      const after = y[b] - y[a];
      const reach = radius[a] + radius[b];
      if (Math.min(before, after) > reach || Math.max(before, after) < -reach) continue;
      for (let i = 0; i < kinds.length; i++) {
        if (!(owned[a] & (1 << i))) continue;
        for (let j = 0; j < kinds.length; j++) {
          if (!(owned[b] & (1 << j))) continue;
          if (!this.touch(world, a, kinds[i].store, b, kinds[j].store, wrapWidth)) continue;
          contacts.add(a, kinds[i].component, b, kinds[j].component);
        }
      }
    }
  }

  private touch(
    world: World,
    a: Entity,
    ofA: ShapeStore,
    b: Entity,
    ofB: ShapeStore,
    wrapWidth: number,
  ): boolean {
    if (((ofA.hits[a] & ofB.group[b]) | (ofB.hits[b] & ofA.group[a])) === 0) return false;
    const to = world.store(Position);
    const from = world.store(Previous);
    const { start, move, half } = this.sweep;
    let shiftX = ofB.offsetX[b] - ofA.offsetX[a];
    if (wrapWidth > 0) shiftX -= wrapWidth * Math.round((to.x[b] - to.x[a] + shiftX) / wrapWidth);
    const shiftY = ofB.offsetY[b] - ofA.offsetY[a];
    const shiftZ = ofB.offsetZ[b] - ofA.offsetZ[a];
    start[0] = shiftX + (from.x[b] - from.x[a]);
    start[1] = shiftY + (from.y[b] - from.y[a]);
    start[2] = shiftZ + (from.z[b] - from.z[a]);
    move[0] = shiftX + (to.x[b] - to.x[a]) - start[0];
    move[1] = shiftY + (to.y[b] - to.y[a]) - start[1];
    move[2] = shiftZ + (to.z[b] - to.z[a]) - start[2];
    half[0] = ofA.halfWidth[a] + ofB.halfWidth[b];
    half[1] = ofA.halfHeight[a] + ofB.halfHeight[b];
    half[2] = ofA.halfDepth[a] + ofB.halfDepth[b];
    this.sweep.radius = ofA.radius[a] + ofB.radius[b];
    return this.sweep.touches(world.dimensions);
  }

  private findKinds(world: World): void {
    const { components } = world.stores;
    this.componentsSeen = components;
    this.kinds = components
      .filter((component) => component === Collider || isShape(component))
      .map((component) => ({
        component,
        store: isShape(component) ? world.store(component) : this.colliderAsShape(world),
        holders: defineQuery(component),
      }));
    if (this.kinds.length > MOST_KINDS) {
      throw new ArcadeError(`A game can use at most ${MOST_KINDS} shape components.`);
    }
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
