import { dash, smashing } from '../../../systems/asteroids-overdrive/dash.ts';
import { grazing } from '../../../systems/asteroids-overdrive/grazing.ts';
import { roaming } from '../../../systems/asteroids-overdrive/roaming.ts';
import { trailing } from '../../../systems/asteroids-overdrive/trailing.ts';
import { cleanup } from '../../../systems/cleanup.ts';
import { collision } from '../../../systems/collision/index.ts';
import { deathTimer, endRun } from '../../../systems/death.ts';
import { confine } from '../../../systems/edges.ts';
import { gravityWells } from '../../../systems/gravity-wells.ts';
import { lifetime } from '../../../systems/lifetime.ts';
import { movement } from '../../../systems/movement.ts';
import { orbits } from '../../../systems/orbits.ts';
import { bosses } from '../../../systems/overdrive/bosses.ts';
import { chain, chainFactor, chainShield } from '../../../systems/overdrive/chain.ts';
import { recharge } from '../../../systems/overdrive/charge.ts';
import { gainHeart, hearts } from '../../../systems/overdrive/hearts.ts';
import { hints } from '../../../systems/overdrive/hints.ts';
import { attraction, drops } from '../../../systems/overdrive/loot.ts';
import { fittings } from '../../../systems/overdrive/perks/fittings.ts';
import { gates } from '../../../systems/overdrive/perks/gates.ts';
import { reactingPerks } from '../../../systems/overdrive/perks/reactions.ts';
import { wingmen } from '../../../systems/overdrive/perks/wingmen.ts';
import { nextStage, stages } from '../../../systems/overdrive/stages.ts';
import { orphans, warnings, windUps } from '../../../systems/overdrive/threats.ts';
import { pickups } from '../../../systems/pickups.ts';
import { scoring } from '../../../systems/scoring.ts';
import { steering } from '../../../systems/steering.ts';
import { defineGame } from '../../engine/game.ts';
import { overdriveStats, spawnPlayer, wingman } from '../overdrive/player.ts';
import { createBeltBot } from './bot/index.ts';
import { enemies } from './enemies/index.ts';
import { wardenPattern } from './enemies/warden.ts';
import { wormPattern } from './enemies/worm.ts';
import { beltOutline } from './outline.ts';
import { isInside } from './parts.ts';
import { loot, portal } from './pickups.ts';
import { rocket } from './rocket.ts';
import { beltEvents, beltRules, type BeltWorld } from './rules.ts';
import { beltStages } from './stages.ts';

export const asteroidsOverdrive = defineGame<BeltWorld>({
  ...beltOutline,
  dimensions: 2,
  rules: beltRules,
  events: beltEvents,
  kinds: {
    player: rocket,
    wingman,
    portal,
    gem: loot('gem'),
    nugget: loot('gem'),
    heart: loot('heart'),
    ...enemies.kinds,
  },
  stats: overdriveStats,
  freezesWhileDying: true,
  capacity: () => 2048,
  populate: (world) => spawnPlayer(world, world.rules.dash.rechargeTicks),
  createBot: createBeltBot,
  schedule: (rules) => ({
    input: [
      deathTimer(rules.hearts.dyingTicks, endRun),
      fittings({ ...rules, ...rules.rocket }),
      steering('yDown'),
      gravityWells,
      dash(rules.dash),
    ],
    spawn: [stages(beltStages), bosses({ worm: wormPattern, warden: wardenPattern }, rules.boss)],
    move: [
      ...enemies.systems,
      windUps,
      roaming(rules.board),
      trailing,
      orbits,
      orphans,
      attraction(rules.attraction),
      movement,
      confine(rules.board),
    ],
    collide: [collision()],
    resolve: [
      pickups({ heart: gainHeart }),
      smashing(rules.dash),
      wingmen(rules.wingman),
      gates(nextStage),
      hearts(rules.hearts),
      grazing,
      chain(rules.chain),
      chainShield(rules.chain),
      ...reactingPerks(rules),
      recharge({
        bonuses: { grazed: rules.dash.rechargeTicks / rules.dash.grazesToRecharge },
        perkGain: rules.rechargeGain,
      }),
      drops({
        kind: 'gem',
        richKind: 'nugget',
        richShare: rules.richShare,
        speed: rules.gem.scatterSpeed,
        glide: rules.gem.glide,
      }),
      scoring({ deeds: rules.points, multiplier: chainFactor }),
      hints([
        { name: 'move', by: 0, isDone: ({ input }) => input.x !== 0 || input.y !== 0 },
        { name: 'dash', by: 5, isDone: ({ events }) => events.has('dashed') },
        { name: 'graze', by: 10, isDone: ({ events }) => events.has('grazed') },
        { name: 'chain', by: 14, isDone: ({ stats }) => Number(stats.chain) >= 6 },
      ]),
    ],
    cleanup: [
      warnings((world, threat) => isInside(world, threat, 0)),
      lifetime,
      cleanup(rules.board),
    ],
  }),
});
