import backdrop from '#assets/swarm/backdrop.svg';
import type { SwarmWorld } from './sim/rules.ts';
import type { Manifest } from '#view/manifest';
import * as rules from './sim/versions.ts?lazy';

const manifest: Manifest<SwarmWorld> = {
  id: 'swarm',
  rules,
  title: 'Swarm',
  tagline: 'A stress scene for the profiler.',
  accent: '#5fe0ff',
  card: backdrop,
  backdrop,
  playArea: ({ aspect }) => ({ width: 720 * aspect, height: 720 }),
  turnsOnPhones: true,
  rankBy: ['score'],
  loadView: async () => (await import('./view/view.ts')).createView,
};

export default manifest;
