// What the menus know of the game. Only `rules` is required.
import { defineManifest } from 'liftoff-arcade/view';
import backdrop from './art/backdrop.svg';
import card from './art/card.svg';
import flash from './art/flash.svg';
import player from './art/firefly.svg';
import pollen from './art/pollen.svg';
import wasp from './art/wasp.svg';
import * as rules from './sim/versions.ts';

export default defineManifest({
  rules,
  title: 'Firefly',
  tagline: 'Gather pollen, herd the wasps, and flash!',
  accent: '#d7f75b',
  card,
  backdrop,
  icon: player,
  turnsOnPhones: true,
  pictures: { player, wasp, pollen, flash },
  // A sound for each event, as the parameters of the ZzFX synthesiser.
  sounds: {
    collected: [0.6, 0, 880, 0.01, 0.03, 0.15, 0, 1, 0, 0, 440, 0.06],
    flashed: [0.8, 0, 180, 0.01, 0.08, 0.35, 1, 1.5, 14],
    zapped: [0.5, 0, 520, 0, 0.02, 0.2, 2, 2, -18],
    died: [1, 0, 140, 0.01, 0.15, 0.6, 4, 1.4, -1],
  },
  medals: () => ({ bronze: 1000, silver: 3000, gold: 6000 }),
  loadView: async () => (await import('./view/view.ts')).createView,
});
