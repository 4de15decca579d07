import { PowerUps } from '#components/index';
import { Victory } from '#components/overdrive';
import { EVERYWHERE, stat, switchStat } from '#engine';
import { cleanup } from '#systems/cleanup';
import { collision } from '#systems/collision/index';
import { deathTimer, endRun } from '#systems/death';
import { confine } from '#systems/edges';
import { gravityWells } from '#systems/gravity-wells';
import { lifetime } from '#systems/lifetime';
import { movement } from '#systems/movement';
import { orbits } from '#systems/orbits';
import { bosses } from '#systems/overdrive/bosses';
import {
  defineOverdriveGame,
  playerContacts,
  rewards,
  spawnPlayers,
} from '#systems/overdrive/game';
import { hints, isSteering } from '#systems/overdrive/hints';
import { attraction } from '#systems/overdrive/loot';
import { speedAndSize } from '#systems/overdrive/speed-and-size';
import { stages } from '#systems/overdrive/stages';
import { orphans, warnings, windUps } from '#systems/overdrive/threats';
import { pickups } from '#systems/pickups';
import { powerUpTimers } from '#systems/power-up-timers';
import { scoring } from '#systems/scoring';
import { steering } from '#systems/steering';
import { createBot } from './bot/index.ts';
import { Gun, LockOn } from './components.ts';
import { enemies } from './enemies/index.ts';
import { isInSight } from './field.ts';
import { pickupEffects, pickupKinds, scoreFactor } from './pickups.ts';
import { spaceOverdriveEvents, tuning, type SpaceOverdriveWorld } from './rules.ts';
import { laser, missile, ship } from './ship.ts';
import { enemyFire, stageRules } from './stages.ts';
import { flying } from './systems/formation-flight.ts';
import { gun, gunGrowth } from './systems/gun.ts';
import { aiming, gunnery } from './systems/gunnery.ts';
import { hovering } from './systems/hovering.ts';
import { lockOn } from './systems/lock-on.ts';
import { deflection, roll } from './systems/roll.ts';
import { slingshots, slipstream } from './systems/slipstream.ts';
import { squadrons } from './systems/squadrons.ts';
import { homing, laserStrikes, missileStrikes } from './systems/strikes.ts';
import { victory } from './systems/victory.ts';

export const spaceOverdrive = defineOverdriveGame<SpaceOverdriveWorld>({
  id: 'space-overdrive',
  buttons: { fire: 'Lock on', alt: 'Roll' },
  dimensions: 3,
  rules: {
    ...tuning,
    ...stageRules,
    enemyFire,
    bossPhases: {},
    extraBossMoves: {},
    bounties: {},
    armaments: {},
  },
  events: spaceOverdriveEvents,
  kinds: { player: ship, laser, missile, returnedBolt: missile, ...pickupKinds },
  moreStats: {
    gun: stat(Gun, 'tier'),
    locks: stat(LockOn, 'locks'),
    won: switchStat(Victory, 'isWon'),
  },
  capacity: () => 1024,
  populate: (world) => spawnPlayers(world, world.rules.roll.rechargeTicks),
  enemies,
  createBot: (seed, rules, skill, seat) => createBot({ seed, skill, seat }, rules),
  schedule: (rules) => ({
    input: [
      deathTimer(rules.hearts.dyingTicks, endRun),
      powerUpTimers(PowerUps),
      speedAndSize(rules.ship),
      steering('yUp'),
      roll,
      gravityWells,
      gun,
      lockOn,
    ],
    spawn: [stages(rules), bosses(rules), gunnery],
    move: [
      flying,
      hovering,
      aiming,
      windUps,
      slipstream,
      orbits,
      orphans,
      homing,
      attraction(rules.attraction),
      movement,
      confine(rules.field),
    ],
    collide: [collision()],
    resolve: [
      pickups(pickupEffects),
      laserStrikes,
      missileStrikes,
      deflection,
      ...playerContacts(rules),
      slingshots,
      gunGrowth,
      ...rewards(rules),
      squadrons,
      victory,
      scoring({
        deeds: { ...rules.points, smashed: rules.bounties, shattered: rules.bounties },
        bonuses: ['wiped'],
        isRounded: true,
        multiplier: (world) => scoreFactor(world, rules),
      }),
      hints([
        { name: 'move', showsBySeconds: 0, isDone: isSteering },
        { name: 'lock', showsBySeconds: 2.5, isDone: ({ events }) => events.has('salvo') },
        { name: 'roll', showsBySeconds: 6.5, isDone: ({ events }) => events.has('rolled') },
        { name: 'gems', showsBySeconds: 14, isDone: ({ events }) => events.has('gunUp') },
      ]),
    ],
    cleanup: [warnings(isInSight), lifetime, cleanup({ ...EVERYWHERE, maxZ: rules.behindZ })],
  }),
});
