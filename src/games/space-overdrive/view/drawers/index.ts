import { fieldByKind, mergeEnemyFiles, type ByKind } from '#view/overdrive/enemy-views';
import type { Drawer, EnemyViews } from './context.ts';
import { pickupDrawers } from './pickups.ts';
import { weaponDrawers } from './weapons.ts';

/** Every file in the `enemies` folder is picked up automatically. */
export const enemies = mergeEnemyFiles(
  import.meta.glob<EnemyViews>('../enemies/*.ts', { eager: true, import: 'default' }),
);

/** How each kind but the ship is drawn. */
export const drawers: ByKind<Drawer> = {
  ...fieldByKind(enemies, 'draw'),
  ...pickupDrawers,
  ...weaponDrawers,
};
