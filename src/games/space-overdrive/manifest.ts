import backdrop from '#assets/space-overdrive/backdrop.svg?no-inline';
import card from '#assets/space-overdrive/card.svg?no-inline';
import type { SpaceOverdriveWorld } from './sim/rules.ts';
import type { Manifest } from '#view/manifest';
import { medalsByVersion, type Medals } from '#view/medal-grades';
import { overdriveDefaults } from '#view/overdrive/manifest-defaults';
import { missions } from './view/missions.ts';
import * as rules from './sim/versions.ts?lazy';

/** A row for each rules version, from 1. */
const MEDAL_SCORES: readonly Medals[] = [
  { bronze: 50_000, silver: 190_000, gold: 230_000 },
  { bronze: 15_000, silver: 160_000, gold: 185_000, forAWin: 'silver' },
];

const manifest: Manifest<SpaceOverdriveWorld> = {
  ...overdriveDefaults,
  id: 'space-overdrive',
  rules,
  overdriveOf: 'space',
  title: 'Space Game Overdrive',
  tagline: 'Lock on. Roll. Bring down the mothership.',
  accent: '#ffb13d',
  card,
  backdrop,
  playArea: () => ({ width: 1280, height: 720 }),
  is3D: true,
  movement: { control: 'move', label: 'Fly' },
  medals: medalsByVersion(MEDAL_SCORES),
  missions: { figure: 'ship', list: missions },
  loadMusic: async () => (await import('#assets/space-overdrive/music.json')).default,
  loadView: async () => (await import('./view/view.ts')).load(),
  loadSummary: async () => (await import('./view/summary.ts')).summaryOf,
};

export default manifest;
