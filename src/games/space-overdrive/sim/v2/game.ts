import { Breakable } from '#components/overdrive';
import { deriveGameFromParts } from '#engine';
import { botsThatBuild } from '#systems/overdrive/bot-picks';
import { builds } from '#systems/overdrive/builds';
import { coop } from '#systems/overdrive/coop';
import { afterburn } from '#systems/overdrive/perks/afterburn';
import { riposte } from '#systems/overdrive/perks/riposte';
import { createBot } from '../bot/index.ts';
import { spaceOverdrive } from '../game.ts';
import type { SpaceOverdriveWorld } from '../rules.ts';
import { returnFire } from './return-fire.ts';
import { buildTuning, changedTuning, coopTuning } from './rules.ts';
import { enemyFire, stageRules } from './stages.ts';
import { weaponCharge } from './weapon-charge.ts';

const FIGHTERS = Object.keys(spaceOverdrive.rules.armaments);
const ELITE = { share: 0.15, healthFactor: 2 };

export const spaceOverdriveV2 = deriveGameFromParts<SpaceOverdriveWorld>(spaceOverdrive, [
  builds({
    ownPerks: [afterburn, riposte],
    tuning: buildTuning,
    elites: {
      shares: Object.fromEntries(FIGHTERS.map((kind) => [kind, ELITE.share])),
      promote: (world, fighter) => (world.store(Breakable).health[fighter] *= ELITE.healthFactor),
    },
  }),
  coop(coopTuning),
  {
    rules: { ...changedTuning, ...stageRules, enemyFire },
    systems: [
      { system: returnFire, after: 'roll' },
      { system: weaponCharge, after: 'recharge' },
    ],
    createBot: botsThatBuild(createBot),
  },
]);
