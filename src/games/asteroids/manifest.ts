import backdrop from '#assets/asteroids/backdrop.svg';
import card from '#assets/asteroids/card.svg';
import marker from 'liftoff-arcade/assets/asteroid-field/sprites/marker.svg';
import portal from '#assets/asteroids/sprites/portal.svg';
import rock from 'liftoff-arcade/assets/asteroid-field/sprites/rock-1.svg';
import rocket from '#assets/asteroids/sprites/rocket.svg';
import shield from '#assets/asteroids/sprites/shield.svg';
import { seconds } from 'liftoff-arcade/engine';
import type { Manifest, Medals } from 'liftoff-arcade/view';
import type { AsteroidsWorld } from './sim/rules.ts';
import * as rules from './sim/versions.ts?lazy';

/** The level that wins each medal, for each difficulty. */
const MEDAL_LEVELS: Readonly<Record<string, Medals>> = {
  easy: { bronze: 4, silver: 6, gold: 9 },
  medium: { bronze: 2, silver: 3, gold: 6 },
  hard: { bronze: 2, silver: 3, gold: 4 },
};

const manifest: Manifest<AsteroidsWorld> = {
  id: 'asteroids',
  rules,
  title: 'Asteroids',
  tagline: 'Dodge the rocks. Chase the portals.',
  accent: '#ff9a3d',
  card,
  backdrop,
  playArea: ({ board }) => ({ width: board.maxX, height: board.maxY }),
  turnsOnPhones: true,
  movement: { control: 'move', label: 'Fly' },
  howToPlay: {
    goal: 'Fly through portals, with no guns: one hit ends the run. Records rank by level, then score. Danger only shows how hard it has got: it starts by difficulty and rises with each portal.',
    things: [
      { picture: rocket, name: 'Your rocket', text: 'Earns points for every moment it survives.' },
      { picture: rock, name: 'Asteroid', text: 'Flies straight across. Keep out of its way.' },
      { picture: marker, name: 'Warning', text: 'Marks where the next rock will come in.' },
      { picture: portal, name: 'Portal', text: 'One level up, and faster rocks. Open for 5 s.' },
      { picture: shield, name: 'Shield', text: 'Takes one hit for you, and smashes the rock.' },
    ],
    opensFirst: true,
  },
  getReady: { ticks: seconds(3), prompt: 'Dodge the asteroids and fly into the portals.' },
  // Portals are the goal and give no points, so the level counts first.
  rankBy: ['level', 'score'],
  medals: ({ difficulty }) => MEDAL_LEVELS[difficulty],
  gameOverLine: () => 'You have to fix your spaceship!',
  rivalFigure: 'rocket',
  loadMusic: async () => (await import('#assets/asteroids/music.json')).default,
  loadView: async () => (await import('./view/view.ts')).load(),
};

export default manifest;
