import backdrop from '../../../assets/swarm/backdrop.svg';
import { swarmRules } from '../../games/swarm/rules.ts';
import type { Presentation } from '../presentation.ts';

export const swarm: Presentation = {
  id: 'swarm',
  isTool: true,
  title: 'Swarm',
  tagline: 'A stress scene for the profiler.',
  accent: '#5fe0ff',
  card: backdrop,
  backdrop,
  playArea: { width: 720 * swarmRules.aspect, height: 720 },
  goal: 'Watch what each system costs as the crowd grows.',
  controls: [{ control: 'pause', label: 'Pause' }],
  things: [],
  rankBy: ['score'],
  gameOverLine: () => '',
  loadView: async () => (await import('./view.ts')).createView,
};
