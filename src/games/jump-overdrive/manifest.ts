import backdrop from '#assets/jump-overdrive/backdrop.svg?no-inline';
import card from '#assets/jump-overdrive/card.svg?no-inline';
import type { JumpOverdriveWorld } from './sim/rules.ts';
import type { Manifest } from '#view/manifest';
import { medalsByVersion, type Medals } from '#view/medal-grades';
import { overdriveDefaults } from '#view/overdrive/manifest-defaults';
import { missions } from './view/missions.ts';
import * as rules from './sim/versions.ts?lazy';

/** A row for each rules version, from 1. */
const MEDAL_SCORES: readonly Medals[] = [
  { bronze: 25_000, silver: 60_000, gold: 105_000 },
  { bronze: 7000, silver: 56_000, gold: 145_000, forAWin: 'silver' },
];

const manifest: Manifest<JumpOverdriveWorld> = {
  ...overdriveDefaults,
  id: 'jump-overdrive',
  rules,
  overdriveOf: 'jump',
  title: 'Doodle Jump Overdrive',
  tagline: 'Stomp, shoot and outclimb the ink.',
  accent: '#ffb02e',
  card,
  backdrop,
  playArea: ({ view }) => view,
  movement: { control: 'steer', label: 'Steer' },
  remembers: [...overdriveDefaults.remembers, 'cameraY'],
  hasGhost: true,
  rivalFigure: 'fox',
  medals: medalsByVersion(MEDAL_SCORES),
  missions: { figure: 'fox', list: missions },
  loadMusic: async () => (await import('#assets/jump-overdrive/music.json')).default,
  loadView: async () => (await import('./view/view.ts')).load(),
  loadSummary: async () => (await import('./view/summary.ts')).summaryOf,
};

export default manifest;
