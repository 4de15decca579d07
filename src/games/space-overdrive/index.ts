import { cleanup } from '../../../systems/cleanup.ts';
import { collision } from '../../../systems/collision/index.ts';
import { deathTimer, endRun } from '../../../systems/death.ts';
import { confine } from '../../../systems/edges.ts';
import { gravityWells } from '../../../systems/gravity-wells.ts';
import { lifetime } from '../../../systems/lifetime.ts';
import { movement } from '../../../systems/movement.ts';
import { orbits } from '../../../systems/orbits.ts';
import { bosses } from '../../../systems/overdrive/bosses.ts';
import { chain, chainFactor } from '../../../systems/overdrive/chain.ts';
import { recharge } from '../../../systems/overdrive/charge.ts';
import { hearts } from '../../../systems/overdrive/hearts.ts';
import { hints } from '../../../systems/overdrive/hints.ts';
import { attraction, drops } from '../../../systems/overdrive/loot.ts';
import { fittings } from '../../../systems/overdrive/perks/fittings.ts';
import { gates } from '../../../systems/overdrive/perks/gates.ts';
import { reactingPerks } from '../../../systems/overdrive/perks/reactions.ts';
import { wingmen } from '../../../systems/overdrive/perks/wingmen.ts';
import { isCleared, nextStage, stages } from '../../../systems/overdrive/stages.ts';
import { orphans, warnings, windUps } from '../../../systems/overdrive/threats.ts';
import { pickups } from '../../../systems/pickups.ts';
import { powerUpTimers } from '../../../systems/power-up-timers.ts';
import { scoring } from '../../../systems/scoring.ts';
import {
  aiming,
  beams,
  fuses,
  gunnery,
  seeking,
} from '../../../systems/space-overdrive/enemy-fire.ts';
import { gun, gunGrowth } from '../../../systems/space-overdrive/gun.ts';
import { hovering } from '../../../systems/space-overdrive/hovering.ts';
import { lockOn } from '../../../systems/space-overdrive/lock-on.ts';
import { deflection, roll } from '../../../systems/space-overdrive/roll.ts';
import { slingshots, slipstream } from '../../../systems/space-overdrive/slipstream.ts';
import { squadrons } from '../../../systems/space-overdrive/squadrons.ts';
import { homing, laserStrikes, missileStrikes } from '../../../systems/space-overdrive/strikes.ts';
import { victory } from '../../../systems/space-overdrive/victory.ts';
import { steering } from '../../../systems/steering.ts';
import { Gun, Sights, Victory } from '../../components/space-overdrive.ts';
import { PowerUps } from '../../components/space.ts';
import { EVERYWHERE } from '../../engine/area.ts';
import { defineGame } from '../../engine/game.ts';
import { stat, switchStat } from '../../engine/stats.ts';
import type { World } from '../../engine/world.ts';
import { overdriveStats, spawnPlayer, wingman } from '../overdrive/player.ts';
import { bastionPattern } from './bosses/bastion.ts';
import { glacierPattern } from './bosses/glacier.ts';
import { mothershipPattern } from './bosses/mothership.ts';
import { createSortieBot } from './bot/index.ts';
import { enemies } from './enemies/index.ts';
import { flying } from './flight.ts';
import { sortieOutline } from './outline.ts';
import { furyOf, isInSight } from './parts.ts';
import { pickupEffects, pickupKinds } from './pickups.ts';
import { sortieEvents, type SortieRules, sortieRules, type SortieWorld } from './rules.ts';
import { laser, missile, ship } from './ship.ts';
import { sortieStages } from './stages.ts';

const { bounties } = enemies;

function multiplier(world: World, { powerUps }: SortieRules): number {
  const isDoubled = world.store(PowerUps).multiplierTicks[world.player] > 0;
  return chainFactor(world, world.player) * (isDoubled ? powerUps.multiplier : 1);
}

export const spaceOverdrive = defineGame<SortieWorld>({
  ...sortieOutline,
  dimensions: 3,
  rules: sortieRules,
  events: sortieEvents,
  kinds: {
    player: ship,
    wingman,
    laser,
    missile,
    returnedBolt: missile,
    ...pickupKinds,
    ...enemies.kinds,
  },
  stats: {
    ...overdriveStats,
    gun: stat(Gun, 'tier'),
    locks: stat(Sights, 'locks'),
    won: switchStat(Victory, 'isWon'),
  },
  freezesWhileDying: true,
  capacity: () => 1024,
  populate: (world) => spawnPlayer(world, world.rules.roll.rechargeTicks),
  createBot: createSortieBot,
  schedule: (rules) => ({
    input: [
      deathTimer(rules.hearts.dyingTicks, endRun),
      powerUpTimers(PowerUps),
      fittings({ ...rules, ...rules.ship }),
      steering('yUp'),
      roll(rules.roll),
      gravityWells,
      gun(rules.gun),
      lockOn(rules.lock),
    ],
    spawn: [
      stages(sortieStages),
      bosses(
        { glacier: glacierPattern, bastion: bastionPattern, mothership: mothershipPattern },
        rules.boss,
      ),
      gunnery(enemies.armaments, (world: SortieWorld) => furyOf(world).haste),
    ],
    move: [
      flying,
      hovering,
      aiming(rules.field),
      windUps,
      seeking,
      fuses,
      slipstream(rules.slingshot),
      orbits,
      orphans,
      beams,
      homing,
      attraction(rules.attraction),
      movement,
      confine(rules.field),
    ],
    collide: [collision()],
    resolve: [
      pickups(pickupEffects(rules)),
      laserStrikes,
      missileStrikes(rules.lock),
      deflection(rules.roll),
      wingmen(rules.wingman),
      gates((world) => {
        if (isCleared(world)) nextStage(world);
      }),
      hearts(rules.hearts),
      slingshots(rules.slingshot),
      gunGrowth(rules.gun),
      chain(rules.chain),
      ...reactingPerks(rules),
      recharge({ bonuses: {}, perkGain: rules.rechargeGain }),
      drops({
        kind: 'gem',
        richKind: 'nugget',
        richShare: rules.richShare,
        speed: rules.loot.scatterSpeed,
        glide: rules.loot.glide,
      }),
      squadrons((world, { kind }) => (bounties[kind] ?? 0) * multiplier(world, rules)),
      victory(rules.victory),
      scoring({
        deeds: { ...rules.points, smashed: bounties, shattered: bounties },
        bonuses: ['wiped'],
        multiplier: (world) => multiplier(world, rules),
      }),
      hints([
        { name: 'move', by: 0, isDone: ({ input }) => input.x !== 0 || input.y !== 0 },
        { name: 'lock', by: 2.5, isDone: ({ events }) => events.has('salvo') },
        { name: 'roll', by: 6.5, isDone: ({ events }) => events.has('rolled') },
        { name: 'gems', by: 14, isDone: ({ events }) => events.has('gunUp') },
      ]),
    ],
    cleanup: [warnings(isInSight), lifetime, cleanup({ ...EVERYWHERE, maxZ: rules.behindZ })],
  }),
});
