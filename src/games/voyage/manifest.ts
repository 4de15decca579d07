import backdrop from '#assets/arcade/backdrop.svg';
import card from '#assets/voyage/card.svg?no-inline';
import type { GameDefinition } from '#engine';
import type { TwistName } from './sim/options.ts';
import asteroidsOverdrive from '#games/asteroids-overdrive/manifest';
import jumpOverdrive from '#games/jump-overdrive/manifest';
import type { Manifest, ViewFactory } from '#view/manifest';
import spaceOverdrive from '#games/space-overdrive/manifest';
import * as rules from './sim/versions.ts?lazy';

/** A leg's manifest: that of its Overdrive game, with the Voyage's own rules, view and summary. */
const legFrom = (
  game: Manifest,
  importView: () => Promise<{ load(): Promise<ViewFactory> }>,
  load: () => Promise<GameDefinition[]>,
): Manifest => ({
  ...game,
  rules: { ...game.rules, load },
  loadView: async () => (await importView()).load(),
  async loadSummary() {
    const [{ withRoute }, summarise] = await Promise.all([
      import('./view/summary.ts'),
      game.loadSummary!(),
    ]);
    return withRoute(summarise);
  },
});

const legs = [
  legFrom(
    jumpOverdrive,
    () => import('./view/jump-leg.ts'),
    async () => (await import('./sim/v2/climb.ts')).versions,
  ),
  legFrom(
    asteroidsOverdrive,
    () => import('./view/asteroids-leg.ts'),
    async () => (await import('./sim/v2/crossing.ts')).versions,
  ),
  legFrom(
    spaceOverdrive,
    () => import('./view/space-leg.ts'),
    async () => (await import('./sim/v2/assault.ts')).versions,
  ),
];

const twists: Readonly<Record<TwistName, string>> = {
  fireworks: 'What you smash blows up, and the chain throws lightning.',
  glass: 'One heart, and a shield for every stage.',
  treasure: 'Loot is richer, and flies to you.',
  roulette: 'Every stage deals a perk, and every hit takes one.',
  turbo: 'You are smaller, and much faster.',
  scavenger: 'Start with one heart, and make more from loot.',
  unbroken: 'The chain never runs down. Only a hit breaks it.',
  overcharged: 'Three quick charges, but only two hearts.',
};

/** The scores for bronze, silver and gold, in thousands, as each twist changes what a run scores. */
const MEDAL_THOUSANDS: Readonly<Record<TwistName | 'none', readonly number[]>> = {
  none: [140, 290, 360],
  fireworks: [130, 270, 350],
  glass: [125, 270, 350],
  treasure: [220, 510, 570],
  roulette: [195, 400, 425],
  turbo: [185, 335, 385],
  scavenger: [130, 290, 370],
  unbroken: [220, 350, 440],
  overcharged: [170, 340, 410],
};

/** Each leg's emoji and stage numbers, for the line that a player shares. */
const CHART_LEGS = [
  ['🦊', [1, 2]],
  ['🚀', [3, 4, 5]],
  ['🛸', [6, 7, 8]],
] as const;

function chart({ stage, won }: Readonly<Record<string, number>>): string {
  const square = (number: number): string =>
    won || number < stage ? '🟩' : number === stage ? '💥' : '⬛';
  const route = CHART_LEGS.map(([emoji, stages]) => emoji + stages.map(square).join(''));
  return route.join(' ') + (won ? ' 🏆' : '');
}

const manifest: Manifest = {
  ...legs[0],
  legs,
  id: 'voyage',
  rules: { ...rules, load: async (later) => (await import('./sim/game.ts')).defineVoyages(later) },
  overdriveOf: undefined,
  title: 'Voyage',
  tagline: 'One run, from the meadow to the mothership.',
  accent: '#ffc53d',
  card,
  backdrop,
  is3D: true,
  remembers: ['leg', 'stage', 'won'],
  extraColumns: ['leg'],
  missions: undefined,
  twists,
  daily: { chart },
  hasGhost: false,
  medals({ twist = 'none' }) {
    const thousands = MEDAL_THOUSANDS[twist as TwistName] ?? MEDAL_THOUSANDS.none;
    const [bronze, silver, gold] = thousands.map((score) => 1000 * score);
    return { bronze, silver, gold };
  },
};

export default manifest;
