import { Shooter, Victory } from '#components/overdrive';
import { deriveGameFromParts, switchStat } from '#engine';
import { botsThatBuild } from '#systems/overdrive/bot-picks';
import { builds } from '#systems/overdrive/builds';
import { coop } from '#systems/overdrive/coop';
import { finale } from '#systems/overdrive/victory';
import { createBot } from '../bot/index.ts';
import { kraken } from '../enemies/kraken.ts';
import { ufoBombs } from '../enemies/ufo.ts';
import { jumpOverdrive } from '../game.ts';
import type { JumpOverdriveWorld } from '../rules.ts';
import { dealOneNewAtATime } from './deal-chunks.ts';
import { overtime } from './overtime.ts';
import { paybackStars } from './payback-stars.ts';
import { pilots } from './pilots.ts';
import { plainShield } from './plain-shield.ts';
import { rampageFlight } from './rampage-flight.ts';
import { ricochet } from './ricochet.ts';
import { buildTuning, changedTuning, coopTuning } from './rules.ts';
import { stageRules } from './stages.ts';
import { steppingCloud } from './stepping-cloud.ts';
import { floatingBeacons, headBounce, keepingUp, revivalClouds } from './two-foxes.ts';

export const jumpOverdriveV2 = deriveGameFromParts<JumpOverdriveWorld>(jumpOverdrive, [
  builds({
    ownPerks: [plainShield, ricochet],
    tuning: buildTuning,
    elites: {
      shares: { grub: 0.35, buzzer: 0.35, prickle: 0.35 },
      promote: (world, monster) => world.attach(monster, Shooter),
    },
  }),
  coop(coopTuning),
  kraken,
  ufoBombs,
  {
    rules: { ...changedTuning, ...stageRules, pilots, dealChunks: dealOneNewAtATime },
    stats: { won: switchStat(Victory, 'isWon') },
    systems: [
      { system: overtime, after: 'progress' },
      { system: steppingCloud, after: 'rescue' },
      { system: paybackStars, after: 'payback-perk' },
      { system: rampageFlight, after: 'rampage-perk' },
      { system: finale, before: 'scoring' },
      { system: floatingBeacons, before: 'movement' },
      { system: headBounce, after: 'stomping' },
      { system: keepingUp, before: 'rescue' },
      { system: revivalClouds, after: 'beacons' },
    ],
    createBot: botsThatBuild(createBot),
  },
]);
