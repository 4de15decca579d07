import backdrop from '#assets/asteroids-overdrive/backdrop.svg?no-inline';
import card from '#assets/asteroids-overdrive/card.svg?no-inline';
import type { AsteroidsOverdriveWorld } from './sim/rules.ts';
import type { Manifest } from '#view/manifest';
import { medalsByVersion, type Medals } from '#view/medal-grades';
import { overdriveDefaults } from '#view/overdrive/manifest-defaults';
import { missions } from './view/missions.ts';
import * as rules from './sim/versions.ts?lazy';

/** A row for each rules version, from 1. */
const MEDAL_SCORES: readonly Medals[] = [
  { bronze: 9000, silver: 170_000, gold: 300_000 },
  { bronze: 6000, silver: 215_000, gold: 380_000, forAWin: 'silver' },
];

const manifest: Manifest<AsteroidsOverdriveWorld> = {
  ...overdriveDefaults,
  id: 'asteroids-overdrive',
  rules,
  overdriveOf: 'asteroids',
  title: 'Asteroids Overdrive',
  tagline: 'Fly close. Dash through.',
  accent: '#ff5d8f',
  card,
  backdrop,
  playArea: ({ board }) => ({ width: board.maxX, height: board.maxY }),
  movement: { control: 'move', label: 'Fly' },
  medals: medalsByVersion(MEDAL_SCORES),
  missions: { figure: 'rocket', list: missions },
  rivalFigure: 'rocket',
  loadMusic: async () => (await import('#assets/asteroids-overdrive/music.json')).default,
  loadView: async () => (await import('./view/view.ts')).load(),
  loadSummary: async () => (await import('./view/summary.ts')).summaryOf,
};

export default manifest;
