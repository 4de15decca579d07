import { fillMeter } from '#view/overdrive/meter';
import { el, setText } from '#view';
import { Gun } from '../sim/components.ts';
import type { SpaceOverdriveWorld } from '../sim/rules.ts';

export const GUN_NAMES = ['Single', 'Twin', 'Spread'];

/** Mounts a gauge of each gun's tier under its player's hearts. Returns a function that refreshes them. */
export function mountGunGauge(hud: HTMLElement, world: SpaceOverdriveWorld): () => void {
  const gauges = world.players.map(() => el('p', { class: 'gun', 'data-stat': 'gun' }));
  hud.querySelectorAll('.hearts').forEach((hearts, seat) => hearts.after(gauges[seat]));
  return () =>
    world.players.forEach((ship, seat) => {
      const tier = Math.floor(world.store(Gun).tier[ship]);
      const needed = world.rules.gun.gemsPerTier.at(tier - 1);
      setText(gauges[seat], GUN_NAMES[tier - 1] ?? '');
      fillMeter(gauges[seat], needed ? world.store(Gun).gems[ship] / needed : 1);
    });
}
