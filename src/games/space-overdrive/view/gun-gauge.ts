import { fillMeter } from '#view/overdrive/meter';
import { el, setText } from '#view';
import { Gun } from '../sim/components.ts';
import type { SpaceOverdriveWorld } from '../sim/rules.ts';

export const GUN_NAMES = ['Single', 'Twin', 'Spread'];

/** Mounts a gauge of each gun's tier before its player's perks. Returns a function that refreshes them. */
export function mountGunGauge(hud: HTMLElement, world: SpaceOverdriveWorld): () => void {
  const gauges = world.players.map(() => el('li', { class: 'gun', 'data-stat': 'gun' }));
  hud.querySelectorAll('.perks').forEach((perks, seat) => perks.prepend(gauges[seat]));
  return () =>
    world.players.forEach((ship, seat) => {
      const tier = Math.floor(world.store(Gun).tier[ship]);
      const needed = world.rules.gun.gemsPerTier.at(tier - 1);
      setText(gauges[seat], GUN_NAMES[tier - 1] ?? '');
      fillMeter(gauges[seat], needed ? world.store(Gun).gems[ship] / needed : 1);
    });
}
