import backdrop from '#assets/space/backdrop.svg';
import card from '#assets/space/card.svg';
import { Tally } from './sim/components.ts';
import { seconds } from 'liftoff-arcade/engine';
import type { Manifest, Thing } from 'liftoff-arcade/view';
import type { SpaceWorld } from './sim/rules.ts';
import * as rules from './sim/versions.ts?lazy';
import './view/style.css';

const icons = import.meta.glob<string>(
  ['#assets/space/icons/*.svg', 'liftoff-arcade/assets/space-3d/icons/*.svg'],
  {
    import: 'default',
    eager: true,
  },
);

export const icon = (kind: string): string =>
  Object.entries(icons).find(([path]) => path.endsWith(`/${kind}.svg`))?.[1] ?? '';
const thing = (kind: string, name: string, text: string): Thing => ({
  picture: icon(kind),
  name,
  text,
});

const manifest: Manifest<SpaceWorld> = {
  id: 'space',
  rules,
  title: 'Space Game',
  tagline: 'Shoot fast. Steer clear of planets.',
  accent: '#4fd8ff',
  card,
  backdrop,
  playArea: () => ({ width: 1280, height: 720 }),
  is3D: true,
  movement: { control: 'move', label: 'Fly' },
  howToPlay: {
    goal: 'Shoot whatever comes at you, and keep out of the planets that tug at your ship.',
    things: [
      thing('ship', 'Your ship', 'Five lives, 100 health'),
      thing('meteor', 'Meteor', '100 points'),
      thing('alien', 'Alien', '200 points; weaves'),
      thing('comet', 'Comet', '300 points; very fast'),
      thing('moon', 'Moon', '500 points'),
      thing('planet', 'Planet', 'Pulls you in; deadly'),
      thing('alienBolt', 'Alien bolt', "Can't be shot"),
      thing('extraLife', 'Extra life', 'One more ship'),
      thing('health', 'Health', 'Repairs 25'),
      thing('shield', 'Shield', 'No damage for 5 s'),
      thing('rapidFire', 'Rapid fire', 'For 5 s'),
      thing('scoreMultiplier', 'Double score', 'For 10 s'),
    ],
    opensFirst: true,
  },
  getReady: { ticks: seconds(1.5), prompt: 'Shoot what comes, and steer clear of planets.' },
  turnsOnPhones: true,
  rankBy: ['score'],
  medals: () => ({ bronze: 3800, silver: 5200, gold: 10_000 }),
  gameOverLine: () => 'Your last ship is stardust.',
  runFacts(world) {
    const tally = world.store(Tally);
    const [kills, shots] = [tally.kills[world.player], tally.shots[world.player]];
    return {
      Level: String(world.stats.level),
      Kills: String(kills),
      Accuracy: `${Math.round((100 * Math.min(kills, shots)) / (shots || 1))}%`,
    };
  },
  loadMusic: async () => (await import('#assets/space/music.json')).default,
  loadView: async () => (await import('./view/view.ts')).createView,
};

export default manifest;
