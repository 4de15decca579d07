import { cleanup } from '#systems/cleanup';
import { collision } from '#systems/collision/index';
import { deathTimer, endRun } from '#systems/death';
import { confine } from '#systems/edges';
import { gravityWells } from '#systems/gravity-wells';
import { lifetime } from '#systems/lifetime';
import { movement } from '#systems/movement';
import { orbits } from '#systems/orbits';
import { bosses } from '#systems/overdrive/bosses';
import { pointsFactor } from '#systems/overdrive/chain';
import {
  defineOverdriveGame,
  playerContacts,
  rewards,
  spawnPlayers,
} from '#systems/overdrive/game';
import { gainHeart } from '#systems/overdrive/hearts';
import { hints, isSteering } from '#systems/overdrive/hints';
import { attraction } from '#systems/overdrive/loot';
import { speedAndSize } from '#systems/overdrive/speed-and-size';
import { stages } from '#systems/overdrive/stages';
import { orphans, warnings, windUps } from '#systems/overdrive/threats';
import { pickups } from '#systems/pickups';
import { scoring } from '#systems/scoring';
import { steering } from '#systems/steering';
import { isInside } from './board.ts';
import { createBot } from './bot/index.ts';
import { stageFactor } from './difficulty.ts';
import { enemies } from './enemies/index.ts';
import { loot, portal } from './pickups.ts';
import { rocket } from './rocket.ts';
import { asteroidsOverdriveEvents, tuning, type AsteroidsOverdriveWorld } from './rules.ts';
import { stageRules } from './stages.ts';
import { chainShield } from './systems/chain-shield.ts';
import { dash, smashing } from './systems/dash.ts';
import { grazing } from './systems/grazing.ts';
import { roaming } from './systems/roaming.ts';

export const asteroidsOverdrive = defineOverdriveGame<AsteroidsOverdriveWorld>({
  id: 'asteroids-overdrive',
  buttons: { fire: 'Dash', alt: 'Dash' },
  dimensions: 2,
  rules: { ...tuning, ...stageRules, bossPhases: {}, extraBossMoves: {} },
  events: asteroidsOverdriveEvents,
  kinds: { player: rocket, portal, gem: loot('gem'), nugget: loot('gem'), heart: loot('heart') },
  capacity: () => 2048,
  populate: (world) => spawnPlayers(world, world.rules.dash.rechargeTicks),
  enemies,
  createBot: (seed, rules, skill, seat) => createBot({ seed, skill, seat }, rules),
  schedule: (rules) => ({
    input: [
      deathTimer(rules.hearts.dyingTicks, endRun),
      speedAndSize(rules.rocket),
      steering('yDown'),
      gravityWells,
      dash,
    ],
    spawn: [stages(rules, (world) => stageFactor(world, 'rate')), bosses(rules)],
    move: [
      windUps,
      roaming,
      orbits,
      orphans,
      attraction(rules.attraction),
      movement,
      confine(rules.board),
    ],
    collide: [collision()],
    resolve: [
      pickups({ heart: gainHeart }),
      smashing,
      ...playerContacts(rules),
      grazing,
      ...rewards(rules, chainShield),
      scoring({ deeds: rules.points, multiplier: pointsFactor, isRounded: true }),
      hints([
        { name: 'move', showsBySeconds: 0, isDone: isSteering },
        { name: 'dash', showsBySeconds: 5, isDone: ({ events }) => events.has('dashed') },
        { name: 'graze', showsBySeconds: 10, isDone: ({ events }) => events.has('grazed') },
        { name: 'chain', showsBySeconds: 14, isDone: ({ stats }) => Number(stats.chain) >= 6 },
      ]),
    ],
    cleanup: [
      warnings((world, threat) => isInside(world, threat, 0)),
      lifetime,
      cleanup(rules.board),
    ],
  }),
});
