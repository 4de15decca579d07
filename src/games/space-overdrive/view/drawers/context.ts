import type { Entity } from '#engine';
import type { Point, Vector, Viewport } from '#view';
import type { ByKind, EnemyView } from '#view/overdrive/enemy-views';
import type { Body } from '#view/space-3d/body';
import type { Painter } from '#view/space-3d/painter';
import type { SpaceOverdriveWorld } from '../../sim/rules.ts';
import type { ModelGroup, Models } from '../models/index.ts';

/** What a drawer is given on each frame. */
export interface DrawContext {
  readonly world: SpaceOverdriveWorld;
  readonly enemies: EnemyViews;
  readonly viewport: Viewport;
  readonly models: Models;
  readonly painter: Painter<string>;
  /** The world's tick, with a fraction. */
  readonly tick: number;
  readonly time: number;
  /** The ship that this is drawn for, and where it is. A threat is drawn for the nearer one. */
  readonly ship: Entity;
  readonly shipPosition: Point;
  positionOf(this: void, entity: Entity): Point;
  /** Where a point of the world is seen, from 0 to 1 across and down the play area. */
  locate(this: void, point: Point): Vector;
  /** 1 when the entity with this serial id has just been struck, and then fades to 0. */
  hitFlash(this: void, id: number): number;
}

export type Drawer = (context: DrawContext, body: Body, entity: Entity) => void;
export type EnemyViews = ByKind<SpaceEnemyView>;

export interface SpaceEnemyView extends EnemyView<Drawer>, ModelGroup {
  /** The colour of the enemy's explosion. */
  readonly colour?: number;
  /** Set for a shot that the ship can reflect with a barrel roll. */
  readonly isBolt?: boolean;
}
