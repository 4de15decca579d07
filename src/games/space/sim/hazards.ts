import { cosTurns, length, sinTurns } from 'liftoff-arcade/engine';
import type { Entity, Motion, Prefab, Random } from 'liftoff-arcade/engine';
import {
  Collider,
  GravityWell,
  Group,
  Hazard,
  orbit,
  Passing,
  positionOf,
} from 'liftoff-arcade/systems';
import type { Point3D } from 'liftoff-arcade/systems';
import { Gunner, Solid, Weaver } from './components.ts';
import type { SpaceRules, SpaceWorld } from './rules.ts';
import { speedFactor } from './systems/pace.ts';

/** A point that the ship can reach. */
export function randomPoint(world: SpaceWorld, random: Random): Point3D {
  const { minX, maxX, minY, maxY } = world.rules.field;
  return { x: random.between(minX, maxX), y: random.between(minY, maxY), z: 0 };
}

/** A hazard's speed at the current level. */
function levelSpeed(world: SpaceWorld, { speed }: { speed: number }): number {
  return speed * speedFactor(world, world.rules);
}

export function boltTrajectory(world: SpaceWorld, from: Point3D): Motion {
  const speed = levelSpeed(world, world.rules.alienBolt);
  return trajectory(from, positionOf(world, world.player), speed);
}

type HazardKind = keyof SpaceRules['damage'];

export const hazards: Readonly<Record<HazardKind, Prefab<SpaceWorld>>> = {
  meteor(world, entity) {
    const { meteor, farZ } = world.rules;
    const random = world.random('meteor');
    const radius = random.between(meteor.minRadius, meteor.maxRadius);
    const isAimed = random.next() < meteor.aimedShare;
    const { x, y } = isAimed ? positionOf(world, world.player) : randomPoint(world, random);
    world.place(entity, { x, y, z: farZ, vz: levelSpeed(world, meteor) });
    attachHazard(world, entity, radius);
  },

  alien(world, entity) {
    const { alien, farZ } = world.rules;
    const random = world.random('alien');
    world.place(entity, { ...randomPoint(world, random), z: farZ, vz: levelSpeed(world, alien) });
    attachHazard(world, entity, alien.radius);
    world.attach(entity, Weaver, { phase: random.next() });
    world.attach(entity, Gunner);
  },

  alienBolt(world, entity) {
    world.place(entity, boltTrajectory(world, { x: 0, y: 0, z: world.rules.farZ }));
    attachHazard(world, entity, world.rules.alienBolt.radius);
    // A bolt is no target, so lasers pass through it.
    world.store(Collider).group[entity] = Group.hazard;
  },

  comet(world, entity) {
    const { comet, farZ } = world.rules;
    const random = world.random('comet');
    const crossing = randomPoint(world, random);
    const offset = random.between(comet.minOffset, comet.maxOffset);
    const angle = random.next();
    const [x, y] = [crossing.x + offset * cosTurns(angle), crossing.y + offset * sinTurns(angle)];
    world.place(entity, trajectory({ x, y, z: farZ }, crossing, levelSpeed(world, comet)));
    attachHazard(world, entity, comet.radius);
  },

  /** A planet comes with its moons. */
  planet(world, entity) {
    const { planet, farZ, behindZ } = world.rules;
    const random = world.random('planet');
    const offset = random.between(planet.minOffset, planet.maxOffset);
    const bearing = random.next();
    const [x, y] = [offset * cosTurns(bearing), offset * sinTurns(bearing)];
    world.place(entity, { x, y, z: farZ, vz: planet.speed });
    attachHazard(world, entity, planet.radius);
    world.attach(entity, Solid);
    world.attach(entity, GravityWell, { gravityRadius: planet.gravityRadius, pull: planet.pull });
    // The planet is not removed until the ship is out of its gravity well.
    world.attach(entity, Passing, { margin: planet.gravityRadius - behindZ });
    spawnMoons(world, entity, random);
  },

  moon(world, entity) {
    world.place(entity, { z: world.rules.farZ, vz: world.rules.planet.speed });
    attachHazard(world, entity, world.rules.moon.radius);
  },
};

function spawnMoons(world: SpaceWorld, planet: Entity, random: Random): void {
  const { mostPerPlanet, periodTicks, orbitRadius: radius } = world.rules.moon;
  const count = 1 + random.below(mostPerPlanet);
  const firstAngle = random.next();
  const path = { radius, turnsPerTick: (random.below(2) === 0 ? 1 : -1) / periodTicks };
  for (let i = 0; i < count; i++) {
    orbit(world, world.spawn('moon'), planet, { ...path, angle: firstAngle + i / count });
  }
}

function attachHazard(world: SpaceWorld, entity: Entity, radius: number): void {
  world.attach(entity, Hazard, { damage: world.rules.damage[world.kindOf(entity) as HazardKind] });
  world.attach(entity, Collider, { radius, group: Group.hazard | Group.target });
  world.attach(entity, Passing, { margin: radius });
}

function trajectory(from: Point3D, to: Point3D, speed: number): Motion {
  const [dx, dy, dz] = [to.x - from.x, to.y - from.y, to.z - from.z];
  const share = speed / (length(dx, dy, dz) || 1);
  return { ...from, vx: dx * share, vy: dy * share, vz: dz * share };
}
