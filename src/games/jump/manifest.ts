import backdrop from '#assets/jump/backdrop.svg';
import card from '#assets/jump/card.svg';
import breakable from 'liftoff-arcade/assets/platformer/sprites/breakable.svg';
import hopper from 'liftoff-arcade/assets/platformer/sprites/hopper.svg';
import moving from 'liftoff-arcade/assets/platformer/sprites/moving.svg';
import normal from 'liftoff-arcade/assets/platformer/sprites/normal.svg';
import spring from 'liftoff-arcade/assets/platformer/sprites/spring.svg';
import vanishing from 'liftoff-arcade/assets/platformer/sprites/vanishing.svg';
import type { JumpWorld } from './sim/rules.ts';
import { formatNumber, type Manifest } from 'liftoff-arcade/view';
import * as rules from './sim/versions.ts?lazy';
import './view/style.css';

const manifest: Manifest<JumpWorld> = {
  id: 'jump',
  rules,
  title: 'Doodle Jump',
  tagline: 'Bounce up a tower with no top.',
  accent: '#9be24f',
  card,
  backdrop,
  playArea: ({ view }) => view,
  movement: { control: 'steer', label: 'Steer' },
  howToPlay: {
    goal: "Climb, and don't fall: the two sides are joined. You score a point for each moment that the view rises, so a spring's quick rise earns less for its height.",
    things: [
      { picture: hopper, name: 'You', text: 'Always hopping' },
      { picture: normal, name: 'Normal', text: 'Stays put' },
      { picture: moving, name: 'Moving', text: 'Slides about' },
      { picture: breakable, name: 'Breakable', text: 'Gives no bounce' },
      { picture: vanishing, name: 'Vanishing', text: 'Bounces once' },
      { picture: spring, name: 'Spring', text: 'Four times as high' },
    ],
  },
  rankBy: ['score'],
  medals: () => ({ bronze: 1250, silver: 2800, gold: 6000 }),
  hasGhost: true,
  rivalFigure: 'fox',
  remembers: ['cameraY'],
  gameOverLine: ({ score }) => `You scored ${formatNumber(score)} points!`,
  loadMusic: async () => (await import('#assets/jump/music.json')).default,
  loadView: async () => (await import('./view/view.ts')).load(),
};

export default manifest;
