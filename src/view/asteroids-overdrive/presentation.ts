import backdrop from '../../../assets/asteroids/backdrop.svg?no-inline';
import card from '../../../assets/asteroids/card.svg?no-inline';
import type { BeltWorld } from '../../games/asteroids-overdrive/rules.ts';
import type { Presentation } from '../presentation.ts';

export const asteroidsOverdrive: Presentation<BeltWorld> = {
  id: 'asteroids-overdrive',
  title: 'Asteroids Overdrive',
  tagline: 'Fly close. Dash through.',
  accent: '#ff5d8f',
  card,
  backdrop,
  playArea: ({ board }) => ({ width: board.maxX, height: board.maxY }),
  goal: 'Fly close to build your chain, and dash through rocks.',
  movement: { control: 'move', label: 'Fly' },
  things: [],
  rankBy: ['score'],
  remembers: ['stage'],
  gameOverLine: () => '',
  loadMusic: async () => (await import('../../../assets/asteroids-overdrive/music.json')).default,
  loadView: async () => (await import('./view.ts')).load(),
};
