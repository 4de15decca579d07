import { GravityWell, Passing } from '#components/index';
import { length, perSecond, Position } from '#engine';
import { orbit } from '#systems/orbits';
import { appear, attachThreat } from '#systems/overdrive/enemies';
import { randomSign } from '../field.ts';
import { spawnRing } from '../pickups.ts';
import { attachDrift, obstacle } from '../prefabs.ts';
import type { SpaceEnemy, SpaceWave } from '../rules.ts';

const PLANET = { radius: 4.2, speed: perSecond(24) };
const WELL = { gravityRadius: 12, pull: perSecond(2.4) };
const MOON = { radius: 1.1, health: 4, loot: 3, speed: PLANET.speed };
const MOON_PATH = { radius: 9.5, turnsPerTick: perSecond(0.08) };
/** Bonus rings lead close past the planet. Each is `ahead` of it, and `height` above its surface. */
const RINGS = [
  { ahead: 20, height: 3.6 },
  { ahead: 10, height: 2.6 },
  { ahead: 0, height: 1.9 },
];

export const planet: SpaceEnemy = {
  kinds: {
    planet(world, entity) {
      attachThreat(world, entity, PLANET);
      attachDrift(world, entity, PLANET.speed);
      world.attach(entity, Passing, { margin: PLANET.radius });
      world.attach(entity, GravityWell, WELL);
    },
    moon: obstacle(MOON),
  },
  rules: { bounties: { moon: 150 } },
};

/** A planet at one end of the field, with two moons and a line of rings that skims it. */
export const planets: SpaceWave = (world, random) => {
  const x = randomSign(random) * random.between(7, 8.5);
  const y = random.between(-3, 3);
  const globe = appear(world, 'planet', { x, y });
  const angle = random.next();
  for (const half of [0, 0.5]) {
    const moon = world.spawn('moon', { z: world.store(Position).z[globe] });
    orbit(world, moon, globe, { ...MOON_PATH, angle: angle + half });
  }
  for (const { ahead, height } of RINGS) {
    const share = 1 - (PLANET.radius + height) / length(x, y);
    spawnRing(world, { x: x * share, y: y * share, speed: PLANET.speed, ahead });
  }
};
