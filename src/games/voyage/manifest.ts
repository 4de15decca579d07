import backdrop from '#assets/arcade/backdrop.svg';
import card from '#assets/voyage/card.svg?no-inline';
import type { GameDefinition, Options } from '#engine';
import type { TwistName } from './sim/options.ts';
import asteroidsOverdrive from '#games/asteroids-overdrive/manifest';
import jumpOverdrive from '#games/jump-overdrive/manifest';
import type { Manifest, ViewFactory } from '#view/manifest';
import spaceOverdrive from '#games/space-overdrive/manifest';
import { animalsFreedBy } from '#systems/overdrive/pilots';
import type { Medals } from '#view/medal-grades';
import { chart } from './view/chart.ts';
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
    async () => (await Promise.all([import('./view/jump-leg.ts'), import('./view/preload.ts')]))[0],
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

type MedalTable = Readonly<Record<TwistName | 'none', readonly number[]>>;

/** The scores for bronze, silver and gold, in thousands, as each twist changes what a run scores. */
const MEDAL_THOUSANDS_V1: MedalTable = {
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

/** The same for rules version 2. */
const MEDAL_THOUSANDS_V2: MedalTable = {
  none: [80, 475, 590],
  fireworks: [60, 430, 585],
  glass: [40, 320, 450],
  treasure: [90, 1100, 1270],
  roulette: [70, 550, 640],
  turbo: [70, 515, 600],
  scavenger: [40, 430, 680],
  unbroken: [90, 545, 680],
  overcharged: [60, 440, 650],
};

function medals({ twist = 'none' }: Options, rulesVersion: number): Medals {
  const table = rulesVersion === 1 ? MEDAL_THOUSANDS_V1 : MEDAL_THOUSANDS_V2;
  const [bronze, silver, gold] = (table[twist as TwistName] ?? table.none).map((n) => 1000 * n);
  return rulesVersion === 1
    ? { bronze, silver, gold }
    : { bronze, silver, gold, forAWin: 'silver' };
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
  remembers: ['leg', 'stage', 'won', 'route', 'crew'],
  extraColumns: ['leg'],
  missions: undefined,
  twists,
  daily: { chart },
  hasGhost: false,
  medals,
  rescuedIn: ({ options, stats }) =>
    stats.leg > 1 ? animalsFreedBy(String(options.pilot)).slice(0, stats.crew) : [],
};

export default manifest;
