import { perSecond, TICKS_PER_SECOND, type World } from '#engine';
import { appear } from '#systems/overdrive/enemies';
import { currentStage, type Cue, type StageRules } from '#systems/overdrive/stages';
import { comets } from './enemies/comet.ts';
import { barrage } from './enemies/flak.ts';
import { hulks } from './enemies/hulk.ts';
import { meteors } from './enemies/meteor.ts';
import { planets } from './enemies/planet.ts';
import { hunters, torpedoes } from './enemies/torpedo.ts';
import { shutters, walls } from './enemies/wall.ts';
import { gatePair, ringRun, sendPickup } from './pickups.ts';
import { tuning, type EnemyFire, type SpaceOverdriveWorld, type SpaceStage } from './rules.ts';
import { squadron } from './systems/formation-flight.ts';

// Times are in seconds. Hazards and pickups take about 3 s to drift from the distance to the ship.

export const BOSS_AT = tuning.bossAt / TICKS_PER_SECOND;

/** Sends these formations in order, one every 4 s. A stage has time for fourteen. */
const formations = (...names: string[]): Cue<SpaceOverdriveWorld> => ({
  at: 2,
  every: 4,
  until: BOSS_AT - 5,
  wave: squadron(...names),
});

/** Sends a boss. Hunters come 50 s later, so that a player can't keep the boss alive to farm points. */
export const bossFight = (boss: string, at: number): Cue<SpaceOverdriveWorld>[] => [
  { at, wave: (world) => appear(world, boss) },
  { at: at + 50, every: 1.2, wave: hunters },
];

const gatesAndBoss = (boss: string): Cue<SpaceOverdriveWorld>[] => [
  { at: 28, wave: gatePair(0) },
  ...bossFight(boss, BOSS_AT),
];

const stages: Record<string, SpaceStage> = {
  iceBelt: {
    name: 'Ice Belt',
    boss: 'glacier',
    cues: [
      // oxfmt-ignore
      formations(
        'scouts', 'pincer', 'serpent', 'wheel', 'arrowhead', 'pincer', 'wheel',
        'lances', 'serpent', 'wheel', 'hive', 'lances', 'staircase', 'hive',
      ),
      { at: 0, every: 24, until: 50, wave: ringRun },
      { at: 3, every: 1.6, until: 28, wave: meteors },
      { at: 33, every: 1.5, until: 56, wave: meteors },
      { at: 9, wave: sendPickup('rapidFire') },
      { at: 17, every: 26, until: 50, wave: planets },
      { at: 24, wave: sendPickup('heart') },
      { at: 35, wave: sendPickup('scoreMultiplier') },
      { at: 37, every: 4, until: 57, wave: comets },
      { at: 40, wave: sendPickup('shield') },
      ...gatesAndBoss('glacier'),
    ],
  },
  trench: {
    name: 'The Trench',
    boss: 'bastion',
    cues: [
      // oxfmt-ignore
      formations(
        'pincer', 'serpent', 'lattice', 'staircase', 'wheel', 'lattice', 'hive',
        'trident', 'gauntlet', 'staircase', 'phalanx', 'lances', 'phalanx', 'gauntlet',
      ),
      { at: 0, every: 2.6, until: 12, wave: walls('half', 'sill', 'pillar') },
      { at: 13, every: 2.4, until: 21, wave: walls('bar', 'slot', 'letterbox') },
      { at: 19, wave: sendPickup('rapidFire') },
      { at: 22, every: 1.2, until: 27.5, wave: walls('half', 'sill', 'corner') },
      { at: 32, every: 2, until: 39, wave: shutters },
      { at: 39, wave: sendPickup('scoreMultiplier') },
      { at: 40.5, every: 1.8, until: 56, wave: walls('slot', 'letterbox', 'corner', 'bar') },
      { at: 53, wave: sendPickup('rapidFire') },
      ...gatesAndBoss('bastion'),
    ],
  },
  fleet: {
    name: 'The Fleet',
    boss: 'mothership',
    cues: [
      // oxfmt-ignore
      formations(
        'stormfront', 'hive', 'convoy', 'trident', 'crown', 'gauntlet', 'hammer',
        'halo', 'staircase', 'stormfront', 'crown', 'hammer', 'convoy', 'halo',
      ),
      { at: 0, every: 0.8, until: 3, wave: barrage },
      { at: 5, every: 1.9, until: 57, wave: barrage },
      { at: 11, every: 3.2, until: 26, wave: hulks },
      { at: 14, wave: sendPickup('scoreMultiplier') },
      { at: 22, wave: sendPickup('shield') },
      { at: 34, wave: planets },
      { at: 39, every: 4, until: 56, wave: torpedoes },
      { at: 41, every: 4, until: 56, wave: hulks },
      { at: 52, wave: sendPickup('rapidFire') },
      ...gatesAndBoss('mothership'),
    ],
  },
};

/** For `rules.enemyFire`: looks the current stage up by its id. */
export const fireByStage =
  (table: Readonly<Record<string, EnemyFire>>) =>
  (world: World): EnemyFire =>
    table[currentStage(world).id];

export const enemyFire = fireByStage({
  iceBelt: { boltSpeeds: [perSecond(22), perSecond(29)], attackRate: 0.9, rounds: 1 },
  trench: { boltSpeeds: [perSecond(36), perSecond(47)], attackRate: 1.8, rounds: 2 },
  fleet: { boltSpeeds: [perSecond(47), perSecond(52)], attackRate: 2.2, rounds: 3 },
});

export const stageRules: StageRules<SpaceOverdriveWorld> = {
  stages,
  stageOrder: ['iceBelt', 'trench', 'fleet'],
  repeatedStages: 3,
  firstStage: 1,
  // The gates come again for a player who misses them, but so do the hunters.
  stageExit: [
    { at: 0, every: 5, wave: gatePair(1) },
    { at: 9, every: 1.2, wave: hunters },
  ],
};
