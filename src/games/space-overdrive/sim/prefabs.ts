import { Collider, Group, Passing } from '#components/index';
import { Announced, Breakable } from '#components/overdrive';
import { seconds } from '#engine';
import type { Component, Entity, Fields, Prefab, Values, World } from '#engine';
import { attachThreat, attachTimedHazard, type Body } from '#systems/overdrive/enemies';
import { windUp } from '#systems/overdrive/threats';
import { Armoured, Drift, Gunnery, Target } from './components.ts';
import { shipXY } from './field.ts';
import type { Armament, SpaceEnemy, SpaceOverdriveWorld, SpacePrefab } from './rules.ts';

interface SpaceBody extends Body {
  /** The laser hits needed to destroy the enemy. If left out, lasers and locks ignore it. */
  readonly health?: number;
}

/** The z of a fighter that is spawned on its own, outside any formation. */
const LONE_Z = -20;

/** Makes the entity harmful and, if the body has `health`, open to lasers and locks. */
export function attachEnemy(world: World, entity: Entity, body: SpaceBody): void {
  attachThreat(world, entity, body);
  if (body.health === undefined) return;
  world.store(Collider).group[entity] |= Group.target;
  world.attach(entity, Breakable, { health: body.health, loot: body.loot ?? 0 });
  world.attach(entity, Target);
}

/** The prefab of an enemy or a shot that is removed once past the ship. `also` attaches more. */
export function passingEnemy(body: SpaceBody, also?: SpacePrefab): SpacePrefab {
  return (world, entity) => {
    attachEnemy(world, entity, body);
    world.attach(entity, Passing);
    also?.(world, entity);
  };
}

/** Places the entity far ahead, drifting toward the ship. */
export function attachDrift(world: SpaceOverdriveWorld, entity: Entity, speed: number): void {
  world.place(entity, { z: world.rules.farZ, vz: speed });
  world.attach(entity, Drift, { speed });
  world.attach(entity, Passing);
}

/** The prefab of an enemy that only drifts toward the ship. */
export function obstacle(body: SpaceBody & { readonly speed: number }): SpacePrefab {
  return passingEnemy(body, (world, entity) => attachDrift(world, entity, body.speed));
}

interface FighterSpec extends SpaceBody, Armament, Pick<SpaceEnemy, 'kinds' | 'systems'> {
  readonly points: number;
  readonly isArmoured?: boolean;
}

/** Defines an enemy that flies in formations. The spec's `kinds` and `systems` are for its shots. */
export function fighter(kind: string, spec: FighterSpec): SpaceEnemy {
  const prefab: SpacePrefab = (world, entity) => {
    attachEnemy(world, entity, spec);
    world.place(entity, { z: LONE_Z });
    const { x: oldShipX, y: oldShipY } = shipXY(world, entity);
    world.attach(entity, Gunnery, { nextAt: world.tick, oldShipX, oldShipY });
    if (spec.isArmoured) world.attach(entity, Armoured);
  };
  return {
    kinds: { [kind]: prefab, ...spec.kinds },
    systems: spec.systems,
    rules: { bounties: { [kind]: spec.points }, armaments: { [kind]: spec } },
  };
}

const HAZARD_TIMING = { windUpTicks: seconds(0.8), ticks: seconds(0.35) };

/** The prefab of a hazard in the ship's plane, which harms for a moment after a warning. */
export function timedHazard<F extends Fields>(shape: Component<F>, size: Values<F>): Prefab {
  return (world, entity) => {
    attachTimedHazard(world, entity, HAZARD_TIMING);
    world.attach(entity, Announced);
    windUp(world, entity, HAZARD_TIMING.windUpTicks);
    world.attach<Fields>(entity, shape, { ...size, group: Group.hazard });
  };
}
