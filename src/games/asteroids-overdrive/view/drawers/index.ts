import { weaponDrawers } from '#view/overdrive/build-drawers';
import { fieldByKind, mergeEnemyFiles, type ByKind } from '#view/overdrive/enemy-views';
import type { Drawer, EnemyViews } from './helpers.ts';
import { pickupDrawers } from './pickups.ts';

/** Every file in the `enemies` folder is picked up automatically. */
export const enemies = mergeEnemyFiles(
  import.meta.glob<EnemyViews>('../enemies/*.ts', { eager: true, import: 'default' }),
);

/** How each kind but the rocket is drawn. */
export const drawers: ByKind<Drawer> = {
  ...fieldByKind(enemies, 'draw'),
  ...pickupDrawers,
  ...weaponDrawers,
};
