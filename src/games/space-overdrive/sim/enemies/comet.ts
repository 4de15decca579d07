import { Announced } from '#components/overdrive';
import { cosTurns, perSecond, sinTurns } from '#engine';
import { appear } from '#systems/overdrive/enemies';
import { randomPoint } from '../field.ts';
import { passingEnemy } from '../prefabs.ts';
import type { SpaceEnemy, SpaceWave } from '../rules.ts';

const COMET = { radius: 1.2, health: 2, loot: 3, speed: perSecond(45) };
/** The least and most that a comet starts to the side of where it will cross the ship's plane. */
const OFFSETS = [18, 26] as const;

export const comet: SpaceEnemy = {
  kinds: {
    comet: passingEnemy(COMET, (world, entity) => {
      world.place(entity, { z: world.rules.farZ, vz: COMET.speed });
      world.attach(entity, Announced);
    }),
  },
  rules: { bounties: { comet: 120 } },
};

/** A comet that crosses the field at a slant. */
export const comets: SpaceWave = (world, random) => {
  const { x, y } = randomPoint(world, random, { margin: 1 });
  const [offset, angle] = [random.between(...OFFSETS), random.next()];
  const [dx, dy] = [offset * cosTurns(angle), 0.6 * offset * sinTurns(angle)];
  const ticks = -world.rules.farZ / COMET.speed;
  appear(world, 'comet', { x: x + dx, y: y + dy, vx: -dx / ticks, vy: -dy / ticks });
};
