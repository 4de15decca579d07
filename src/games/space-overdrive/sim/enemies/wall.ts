import { Group } from '#components/index';
import { RectangleShape, Threat } from '#components/overdrive';
import { perSecond } from '#engine';
import { randomSign } from '../field.ts';
import type { Spot } from '../patterns.ts';
import { spawnRing } from '../pickups.ts';
import { attachDrift } from '../prefabs.ts';
import type { SpaceEnemy, SpacePrefab, SpaceWave } from '../rules.ts';

const SPEED = perSecond(33);
const HALF_DEPTH = 0.3;
/** The x of the trench's right side and the y of its top, both a little outside the field. */
const [SIDE, TOP] = [10, 6];
const SHUTTER = { halfWidth: 2.6, speed: perSecond(5) };

interface Layout {
  /** A slab reaches the trench's edge on each side that is left out. */
  readonly slabs: readonly { left?: number; right?: number; bottom?: number; top?: number }[];
  /** Where the wall's bonus ring goes: in the gap, close to an edge. */
  readonly ring: Spot;
}

/** A layout is flipped at random in x and in y. */
const LAYOUTS = {
  half: { slabs: [{ right: 0.5 }], ring: [2.2, 0] },
  sill: { slabs: [{ top: 0 }], ring: [2, 1.6] },
  pillar: { slabs: [{ left: -2.5, right: 2.5 }], ring: [4.2, -1] },
  bar: { slabs: [{ bottom: -1.3, top: 1.3 }], ring: [-2, 2.9] },
  slot: { slabs: [{ right: -1.5 }, { left: 4.5 }], ring: [1.5, 1] },
  letterbox: { slabs: [{ top: -1.6 }, { bottom: 2.8 }], ring: [3, 0.6] },
  corner: { slabs: [{ right: -0.5 }, { left: -0.5, top: -1 }], ring: [1.6, 1] },
} satisfies Record<string, Layout>;

const slab =
  (halfWidth: number): SpacePrefab =>
  (world, entity) => {
    const size = { halfWidth, halfHeight: TOP, halfDepth: HALF_DEPTH };
    world.attach(entity, Threat);
    world.attach(entity, RectangleShape, { ...size, group: Group.hazard });
    attachDrift(world, entity, SPEED);
  };

/** Walls are force fields: shots pass through them, and the ship does not. */
export const wall: SpaceEnemy = { kinds: { wall: slab(3), shutter: slab(SHUTTER.halfWidth) } };

export const walls =
  (...names: (keyof typeof LAYOUTS)[]): SpaceWave =>
  (world, random) => {
    const { slabs, ring }: Layout = LAYOUTS[names[random.below(names.length)]];
    const [flipX, flipY] = [randomSign(random), randomSign(random)];
    const { halfWidth, halfHeight } = world.store(RectangleShape);
    for (const { left = -SIDE, right = SIDE, bottom = -TOP, top = TOP } of slabs) {
      const middle = { x: (flipX * (left + right)) / 2, y: (flipY * (bottom + top)) / 2 };
      const entity = world.spawn('wall', middle);
      halfWidth[entity] = (right - left) / 2;
      halfHeight[entity] = (top - bottom) / 2;
    }
    spawnRing(world, { x: flipX * ring[0], y: flipY * ring[1], speed: SPEED });
  };

/** A pillar that slides across the trench as it comes. */
export const shutters: SpaceWave = (world, random) => {
  const vx = randomSign(random) * SHUTTER.speed;
  const xAtShipsPlane = Math.sign(vx) * random.between(0, 5);
  world.spawn('shutter', { x: xAtShipsPlane + (vx * world.rules.farZ) / SPEED, vx });
};
