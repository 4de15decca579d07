import { fillMeter } from '#view/overdrive/hud';
import { el, setText } from '#view';
import { Gun } from '../sim/components.ts';
import type { SpaceOverdriveWorld } from '../sim/rules.ts';

export const GUN_NAMES = ['Single', 'Twin', 'Spread'];

/** Mounts a gauge of the gun's tier under the hearts. Returns a function that refreshes the gauge. */
export function mountGunGauge(hud: HTMLElement, world: SpaceOverdriveWorld): () => void {
  const gauge = el('p', { class: 'gun', 'data-stat': 'gun' });
  hud.querySelector('.hearts')?.after(gauge);
  return () => {
    const tier = Math.floor(world.stats.gun);
    const needed = world.rules.gun.gemsPerTier.at(tier - 1);
    setText(gauge, GUN_NAMES[tier - 1] ?? '');
    fillMeter(gauge, needed ? world.store(Gun).gems[world.player] / needed : 1);
  };
}
