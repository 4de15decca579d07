import { PerkProof, Shooter, Victory } from '#components/overdrive';
import { deriveGameFromParts, switchStat } from '#engine';
import { botsThatBuild } from '#systems/overdrive/bot-picks';
import { builds } from '#systems/overdrive/builds';
import { coop } from '#systems/overdrive/coop';
import { afterburn } from '#systems/overdrive/perks/afterburn';
import { finale } from '#systems/overdrive/victory';
import { createBot } from '../bot/index.ts';
import { pulsar } from '../enemies/pulsar.ts';
import { asteroidsOverdrive } from '../game.ts';
import type { AsteroidsOverdriveWorld } from '../rules.ts';
import { perkRecharge } from './perk-recharge.ts';
import { buildTuning, changedTuning, coopTuning } from './rules.ts';
import { stageRules } from './stages.ts';
import { tether } from './tether.ts';

export const asteroidsOverdriveV2 = deriveGameFromParts<AsteroidsOverdriveWorld>(
  asteroidsOverdrive,
  [
    builds({
      ownPerks: [afterburn],
      tuning: buildTuning,
      elites: {
        shares: { asteroid: 0.08, boulder: 0.15, mine: 0.1 },
        promote: (world, enemy) => world.attach(enemy, Shooter),
      },
    }),
    coop(coopTuning),
    pulsar,
    {
      rules: { ...changedTuning, ...stageRules },
      kinds: {
        // A build could otherwise hold the hunters off, and a stage would never end.
        hunter(world, entity) {
          asteroidsOverdrive.kinds.hunter(world, entity);
          world.attach(entity, PerkProof);
        },
      },
      stats: { won: switchStat(Victory, 'isWon') },
      systems: [
        { system: tether, after: 'smashing' },
        { system: perkRecharge, before: 'recharge' },
        { system: finale, before: 'scoring' },
      ],
      createBot: botsThatBuild(createBot),
    },
  ],
);
