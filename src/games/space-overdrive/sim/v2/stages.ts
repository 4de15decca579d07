import { clamp, perSecond, type World } from '#engine';
import { heatOf } from '#systems/overdrive/heat';
import { oneOf, stageNumber, type Cue, type StageRules } from '#systems/overdrive/stages';
import { comets } from '../enemies/comet.ts';
import { barrage } from '../enemies/flak.ts';
import { hulks } from '../enemies/hulk.ts';
import { meteors } from '../enemies/meteor.ts';
import { planets } from '../enemies/planet.ts';
import { hunters, torpedoes } from '../enemies/torpedo.ts';
import { shutters, walls } from '../enemies/wall.ts';
import { ringRun, sendPickup } from '../pickups.ts';
import type { EnemyFire, SpaceOverdriveWorld, SpaceStage } from '../rules.ts';
import { bossFight } from '../stages.ts';
import { dealtFormation, FORMATIONS_PER_STAGE } from './formations.ts';
import { gateRow } from './gates.ts';

// Times are in seconds. Hazards and pickups take about 3 s to drift from the distance to the ship.

type SpaceCue = Cue<SpaceOverdriveWorld>;

export const BOSS_AT = 26;
const FORMATION_GAP = 3.2;

const commonCues: SpaceCue[] = [
  {
    at: 1.5,
    every: FORMATION_GAP,
    until: 1 + FORMATIONS_PER_STAGE * FORMATION_GAP,
    wave: dealtFormation,
  },
  { at: 9, wave: oneOf(...['rapidFire', 'scoreMultiplier', 'shield'].map(sendPickup)) },
];

/** A stage with no boss. Its gates arrive just after its last formation has left. */
function shortStage(name: string, cues: SpaceCue[]): SpaceStage {
  return { name, length: 21, cues: [...commonCues, ...cues] };
}

function bossStage(name: string, boss: string, cues: SpaceCue[]): SpaceStage {
  const gates = { at: 20.5, wave: gateRow(0) };
  return { name, boss, cues: [...commonCues, ...cues, gates, ...bossFight(boss, BOSS_AT)] };
}

/** The stages that can open a run each send a heart. */
export const heartCue: SpaceCue = {
  at: 18,
  wave: (world, random) => heatOf(world).givesHearts && sendPickup('heart')(world, random, 0),
};

const stages: Record<string, SpaceStage> = {
  moonGarden: shortStage('Moon Garden', [
    heartCue,
    { at: 0, wave: ringRun },
    { at: 3, every: 6.5, until: 17, wave: planets },
  ]),
  cometTail: shortStage('Comet Tail', [
    heartCue,
    { at: 0, every: 14, until: 15, wave: ringRun },
    { at: 3, every: 1.8, until: 20, wave: comets },
  ]),
  rockfall: shortStage('Rockfall', [
    heartCue,
    { at: 0, every: 14, until: 15, wave: ringRun },
    { at: 2, every: 0.9, until: 19, wave: meteors },
  ]),
  graveyard: shortStage('The Graveyard', [
    { at: 0, every: 2.4, until: 19, wave: hulks },
    { at: 9, every: 3.5, until: 20, wave: torpedoes },
  ]),
  flakAlley: shortStage('Flak Alley', [
    { at: 0, every: 0.8, until: 3, wave: barrage },
    { at: 5, every: 1.9, until: 21, wave: barrage },
    { at: 8, every: 2.8, until: 19, wave: shutters },
  ]),
  iceBelt: bossStage('Ice Belt', 'glacier', [
    { at: 0, every: 1.5, until: 18, wave: meteors },
    { at: 9, every: 3.5, until: 20, wave: comets },
  ]),
  trench: bossStage('The Trench', 'bastion', [
    { at: 0, every: 2.6, until: 9, wave: walls('half', 'sill', 'pillar') },
    { at: 10.5, every: 2.2, until: 20, wave: walls('bar', 'slot', 'letterbox', 'corner') },
  ]),
  fleet: bossStage('The Fleet', 'mothership', [
    { at: 0, every: 0.8, until: 3, wave: barrage },
    { at: 5, every: 1.9, until: 23, wave: barrage },
    { at: 8, every: 3.2, until: 19, wave: hulks },
  ]),
};

type FireRow = readonly [firstSpeed: number, lastSpeed: number, attackRate: number, rounds: number];

/** For `rules.enemyFire`: a row for each stage of a run in turn. Speeds are in units a second. */
export function fireByNumber(...rows: FireRow[]): (world: World) => EnemyFire {
  const table = rows.map(([first, last, attackRate, rounds]) => ({
    boltSpeeds: [perSecond(first), perSecond(last)],
    attackRate,
    rounds,
  }));
  return (world) => {
    const { firstStage } = (world as SpaceOverdriveWorld).rules;
    return table[clamp(stageNumber(world) - firstStage, 0, table.length - 1)];
  };
}

export const enemyFire = fireByNumber(
  [22, 24, 0.9, 1],
  [24, 28, 0.9, 1],
  [38, 44, 1.9, 2],
  [44, 49, 2.1, 2],
  [49, 52, 2.4, 3],
  [52, 55, 2.5, 3],
);

export const OPEN_SPACE = ['moonGarden', 'cometTail', 'rockfall'];
const DEFENDED = ['graveyard', 'flakAlley'];
const FIRST_BOSSES = ['iceBelt', 'trench'];

export const stageRules: StageRules<SpaceOverdriveWorld> = {
  stages,
  // oxfmt-ignore
  stageOrder: [
    OPEN_SPACE, FIRST_BOSSES, [...OPEN_SPACE, ...DEFENDED], FIRST_BOSSES, DEFENDED, 'fleet',
  ],
  repeatedStages: 6,
  firstStage: 1,
  stageExit: [
    { at: 0, every: 5, wave: gateRow(1) },
    { at: 9, every: 1.2, wave: hunters },
  ],
};
