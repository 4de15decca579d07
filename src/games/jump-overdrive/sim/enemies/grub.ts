import { Patrol } from '../components.ts';
import { monster } from '../prefabs.ts';
import type { JumpEnemy, JumpMark } from '../rules.ts';
import { spawnAt, spawnWidePlatform } from '../tower/legend.ts';

const GRUB = { radius: 20, loot: 3, speed: 0.6 };

const onWidePlatform: JumpMark = {
  isPlatform: true,
  build(world, spot) {
    const { wideWidth, height } = world.rules.platform;
    const range = wideWidth / 2 - GRUB.radius;
    spawnWidePlatform(world, spot);
    const entity = spawnAt(world, 'grub', { ...spot, y: spot.y - height / 2 - GRUB.radius });
    world.attach(entity, Patrol, { minX: spot.x - range, maxX: spot.x + range });
  },
};

/** A monster that walks to and fro on a wide platform. */
export const grub: JumpEnemy = {
  rules: { legend: { g: onWidePlatform } },
  kinds: { grub: monster(GRUB) },
};
