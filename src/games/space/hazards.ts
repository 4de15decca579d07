import { Attached, Collider, Group, Hazard, Passing, Position } from '../../components/index.ts';
import {
  GravityWell,
  Gunner,
  Orbit,
  Solid,
  Weaver,
  type SpaceWorld,
} from '../../components/space.ts';
import { cosTurns, length, sinTurns } from '../../engine/maths.ts';
import type { Random } from '../../engine/random.ts';
import type { Entity, Motion } from '../../engine/world.ts';
import { paceFactor } from './pace.ts';
import type { SpaceRules } from './rules.ts';

interface Point {
  x: number;
  y: number;
  z: number;
}

/** A point that the ship can reach. */
export function drawPoint(random: Random, { field }: SpaceRules): Point {
  return {
    x: random.between(field.minX, field.maxX),
    y: random.between(field.minY, field.maxY),
    z: 0,
  };
}

export function positionOf(world: SpaceWorld, entity: Entity): Point {
  const { x, y, z } = world.store(Position);
  return { x: x[entity], y: y[entity], z: z[entity] };
}

export function spawnMeteor(world: SpaceWorld, rules: SpaceRules): Entity {
  const { meteor } = rules;
  const random = world.random('meteor');
  const radius = random.between(meteor.minRadius, meteor.maxRadius);
  const isAimed = random.next() < meteor.aimedShare;
  const { x, y } = isAimed ? positionOf(world, world.player) : drawPoint(random, rules);
  const vz = meteor.speed * paceFactor('speed', world.stats, rules);
  return spawnHazard(world, rules, 'meteor', radius, { x, y, z: rules.farZ, vz });
}

export function spawnAlien(world: SpaceWorld, rules: SpaceRules): Entity {
  const random = world.random('alien');
  const vz = rules.alien.speed * paceFactor('speed', world.stats, rules);
  const motion = { ...drawPoint(random, rules), z: rules.farZ, vz };
  const entity = spawnHazard(world, rules, 'alien', rules.alien.radius, motion);
  world.attach(entity, Weaver, { phase: random.next() });
  world.attach(entity, Gunner);
  return entity;
}

export function spawnBolt(world: SpaceWorld, rules: SpaceRules, from: Point): Entity {
  const speed = rules.alienBolt.speed * paceFactor('speed', world.stats, rules);
  const motion = course(from, positionOf(world, world.player), speed);
  const entity = spawnHazard(world, rules, 'alienBolt', rules.alienBolt.radius, motion);
  world.store(Collider).group[entity] = Group.hazard;
  return entity;
}

export function spawnComet(world: SpaceWorld, rules: SpaceRules): Entity {
  const { comet } = rules;
  const random = world.random('comet');
  const crossing = drawPoint(random, rules);
  const offset = random.between(comet.minOffset, comet.maxOffset);
  const angle = random.next();
  const from = {
    x: crossing.x + offset * cosTurns(angle),
    y: crossing.y + offset * sinTurns(angle),
    z: rules.farZ,
  };
  const speed = comet.speed * paceFactor('speed', world.stats, rules);
  return spawnHazard(world, rules, 'comet', comet.radius, course(from, crossing, speed));
}

/** A planet comes with its moons. */
export function spawnPlanet(world: SpaceWorld, rules: SpaceRules): Entity {
  const { planet, moon } = rules;
  const random = world.random('planet');
  const offset = random.between(planet.minOffset, planet.maxOffset);
  const bearing = random.next();
  const [x, y] = [offset * cosTurns(bearing), offset * sinTurns(bearing)];
  const motion = { x, y, z: rules.farZ, vz: planet.speed };
  const entity = spawnHazard(world, rules, 'planet', planet.radius, motion);
  world.attach(entity, Solid);
  world.attach(entity, GravityWell, { gravityRadius: planet.gravityRadius, pull: planet.pull });
  // It stays until the ship is out of its well.
  const margin = planet.gravityRadius - rules.behindZ;
  world.attach(entity, Passing, { margin });

  const moons = 1 + random.below(moon.mostPerPlanet);
  const firstAngle = random.next();
  const turnsPerTick = (random.below(2) === 0 ? 1 : -1) / moon.periodTicks;
  for (let i = 0; i < moons; i++) {
    const angle = firstAngle + i / moons;
    const offsetX = moon.orbitRadius * cosTurns(angle);
    const offsetY = moon.orbitRadius * sinTurns(angle);
    const satellite = spawnMoon(world, rules, { x: x + offsetX, y: y + offsetY });
    world.attach(satellite, Attached, { parent: world.serialOf(entity) });
    world.attach(satellite, Orbit, {
      radius: moon.orbitRadius,
      angle,
      turnsPerTick,
      offsetX,
      offsetY,
    });
  }
  return entity;
}

export function spawnMoon(world: SpaceWorld, rules: SpaceRules, { x, y }: Motion = {}): Entity {
  const motion = { x, y, z: rules.farZ, vz: rules.planet.speed };
  return spawnHazard(world, rules, 'moon', rules.moon.radius, motion);
}

function spawnHazard(
  world: SpaceWorld,
  rules: SpaceRules,
  kind: keyof SpaceRules['damage'],
  radius: number,
  motion: Motion,
): Entity {
  const entity = world.spawn(kind, motion);
  world.attach(entity, Hazard, { damage: rules.damage[kind] });
  world.attach(entity, Collider, { radius, group: Group.hazard | Group.target });
  world.attach(entity, Passing, { margin: radius });
  return entity;
}

function course(from: Point, to: Point, speed: number): Motion {
  const [dx, dy, dz] = [to.x - from.x, to.y - from.y, to.z - from.z];
  const share = speed / (length(dx, dy, dz) || 1);
  return { ...from, vx: dx * share, vy: dy * share, vz: dz * share };
}
