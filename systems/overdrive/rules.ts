import { seconds, type Options, type World } from '#engine';
import { bossSettings, type BossRules } from './bosses.ts';
import type { HeatRule } from './heat-rules.ts';
import { dealPair, type OfferRules } from './offers.ts';
import type { Evolution, Perk, PilotRules } from './perk.ts';
import { afterglow } from './perks/afterglow.ts';
import { arc } from './perks/arc.ts';
import { blast } from './perks/blast.ts';
import { booster } from './perks/booster.ts';
import { magnet } from './perks/magnet.ts';
import { mender } from './perks/mender.ts';
import { payback } from './perks/payback.ts';
import { prospector } from './perks/prospector.ts';
import { reach } from './perks/reach.ts';
import { recharge } from './perks/recharge.ts';
import { shield } from './perks/shield.ts';
import { slim } from './perks/slim.ts';
import { twinTank } from './perks/twin-tank.ts';
import { wingman } from './perks/wingman.ts';
import { nextStage, type StagePlan, type StageRules } from './stages.ts';

/** What version 1 of every Overdrive game has in common. Times are in ticks. */
export const overdriveRules = {
  hearts: {
    atStart: 3,
    most: 5,
    safeTicks: seconds(1.5),
    /** The pause between losing the last heart and game over. */
    dyingTicks: seconds(0.75),
  },
  /** Each game adds the rest of `ChainSettings`. */
  chain: { holdTicks: seconds(3) },
  boss: bossSettings,
  /** How long a gate that appears in view stays closed, so that no perk is taken by accident. */
  gateOpeningTicks: seconds(1),
  /** For a run for two. Each game gives its own numbers: see coop.ts. */
  coop: {
    /** How far apart the players start. */
    startApart: 0,
    /** What the second player adds to hazards' rate, shots' speed and bosses' health, as shares. */
    extraHazardRate: 0,
    extraShotSpeed: 0,
    extraBossHealth: 0,
    beaconRadius: 0,
    /** How much longer each beacon takes to light than the one before. */
    beaconWaitTicks: seconds(4),
    /** Once one player has taken a gate, how long the other has to take theirs. */
    pickTicks: seconds(4),
  },
  /** By type of event: the extra ticks of charge that it gives the dash, shot or roll. */
  rechargeBonuses: {},
  /** A wingman is a drone that breaks a threat on contact, and then rests. */
  wingman: { restTicks: seconds(3) },
  /** Offers come from a seeded shuffle of this list, so its order is part of the rules. */
  // oxfmt-ignore
  perks: [
    magnet, wingman, shield, afterglow, recharge, twinTank, reach,
    blast, arc, payback, slim, prospector, mender, booster,
  ],
  offers: { deal: dealPair, withheld: [], afterGate: nextStage } as OfferRules,
  /** Multiplies points by the way taken at a Voyage's fork. */
  wayFactor: (_world: World): number => 1,
  // Version 2 fills these in: see builds.ts.
  evolutions: [] as readonly Evolution[],
  supplies: [] as readonly Perk[],
  pilots: [] as readonly PilotRules[],
  heat: [] as readonly HeatRule[],
};

export type OverdriveRules = typeof overdriveRules;

/** What the shared systems emit. docs/reference/api.md says what each event means. */
export const overdriveEvents = [
  'hit',
  'healed',
  'shieldRaised',
  'shieldLost',
  'died',
  'gameOver',
  'scored',
  'chainUp',
  'chainDown',
  'charged',
  'appeared',
  'collected',
  'expired',
  'windUp',
  'launched',
  'struck',
  'smashed',
  'shattered',
  'destroyed',
  'burst',
  'zapped',
  'perkTaken',
  'stageBegan',
  'overtime',
  'bossPhase',
  'partOpened',
  'partBroken',
  'bossBeaten',
  'pieceBlown',
  'bossDown',
  'learned',
  'evolved',
  'sparked',
  'marked',
  'rampaged',
  'reborn',
  'spilled',
  'crowned',
  'won',
  'revived',
] as const;
export type OverdriveEvent = (typeof overdriveEvents)[number];

export type OverdriveStats = { score: number; hearts: number; chain: number; stage: number };
export type OverdriveWorld<Rules = OverdriveRules, MoreStats = unknown> = World<
  Rules,
  Options,
  OverdriveStats & MoreStats
>;

/** The rules that hold code, and so depend on the type of the game's world. */
export type ContentRules<W, Plan = StagePlan<W>> = StageRules<W, Plan> &
  Pick<BossRules<W>, 'bossPhases' | 'extraBossMoves'>;
