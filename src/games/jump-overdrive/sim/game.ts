import { Camera } from '#components/index';
import { stat } from '#engine';
import { cleanup } from '#systems/cleanup';
import { collision } from '#systems/collision/index';
import { deathTimer, endRun } from '#systems/death';
import { wrap } from '#systems/edges';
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
import { hints } from '#systems/overdrive/hints';
import { attraction } from '#systems/overdrive/loot';
import { stageNumber, stages } from '#systems/overdrive/stages';
import { orphans, warnings, windUps } from '#systems/overdrive/threats';
import { pickups } from '#systems/pickups';
import { camera } from '#systems/platformer/camera';
import { gravity } from '#systems/platformer/gravity';
import { landing } from '#systems/platformer/landing';
import { momentum } from '#systems/platformer/momentum';
import { scoring } from '#systems/scoring';
import { createBot } from './bot/index.ts';
import { Climb } from './components.ts';
import { weatherRateFactor } from './difficulty.ts';
import { enemies } from './enemies/index.ts';
import { acorn, fox, inkPrefab } from './fox.ts';
import { headroomOf } from './headroom.ts';
import { pickupEffects, pickupKinds } from './pickups.ts';
import { platforms } from './platforms.ts';
import { isInView } from './prefabs.ts';
import { jumpOverdriveEvents, tuning, type JumpOverdriveWorld } from './rules.ts';
import { stageRules } from './stages.ts';
import { acornHits, shooting } from './systems/acorns.ts';
import { arena } from './systems/arena.ts';
import { climate, drift } from './systems/climate.ts';
import { flight, ramming } from './systems/flight.ts';
import { footing } from './systems/footing.ts';
import { handling } from './systems/handling.ts';
import { ink, rescue } from './systems/ink.ts';
import { building } from './systems/platform-generation.ts';
import { explodingPlatforms, lifts, patrols, redrawing } from './systems/platforms.ts';
import { progress } from './systems/progress.ts';
import { stomping } from './systems/stomping.ts';
import { dealChunks } from './tower/deal-chunks.ts';
import { legend } from './tower/legend.ts';

/** Shots and swoops are removed this far above the view, which is higher than anything spawns. */
const CLEANUP_Y = -600;

export const jumpOverdrive = defineOverdriveGame<JumpOverdriveWorld>({
  id: 'jump-overdrive',
  buttons: { fire: 'Shoot' },
  dimensions: 2,
  rules: {
    ...tuning,
    ...stageRules,
    bossPhases: {},
    extraBossMoves: {},
    legend,
    dealChunks,
    pickupEffects,
  },
  events: jumpOverdriveEvents,
  kinds: { player: fox, acorn, ink: inkPrefab, ...platforms, ...pickupKinds },
  moreStats: { cameraY: stat(Camera, 'y') },
  capacity: () => 1024,
  populate(world) {
    world.spawnBookkeeping('camera', Camera);
    spawnPlayers(world, world.rules.acorn.rechargeTicks);
    world.spawn('ink');
    world.spawn('floor');
  },
  enemies,
  createBot: (seed, rules, skill, seat) => createBot({ seed, skill, seat }, rules),
  schedule(rules) {
    const { view } = rules;
    return {
      input: [deathTimer(rules.hearts.dyingTicks, endRun), climate, handling, momentum, shooting],
      spawn: [stages(rules, weatherRateFactor), bosses(rules)],
      move: [
        windUps,
        patrols,
        flight,
        orbits,
        orphans,
        attraction(rules.attraction),
        ink,
        movement,
        gravity,
        drift,
        wrap(view.width),
      ],
      collide: [collision({ wrapWidth: view.width })],
      resolve: [
        stomping,
        landing,
        footing,
        lifts,
        explodingPlatforms,
        redrawing,
        pickups(rules.pickupEffects),
        ramming,
        acornHits,
        ...playerContacts(rules),
        camera((playerCount) => headroomOf(rules, playerCount)),
        arena,
        rescue,
        progress,
        ...rewards(rules),
        scoring({
          pointsPerTick: (world) => world.resource(Climb).steps * rules.points.step,
          deeds: rules.points.deeds,
          isRounded: true,
          multiplier: (world) =>
            pointsFactor(world) * Math.min(stageNumber(world), rules.points.topStageFactor),
        }),
        hints([
          {
            name: 'steer',
            showsBySeconds: 0,
            isDone: ({ inputs }) => inputs.some(({ x }) => x !== 0),
          },
          { name: 'shoot', showsBySeconds: 6, isDone: ({ events }) => events.has('fired') },
          { name: 'chain', showsBySeconds: 11, isDone: ({ stats }) => Number(stats.chain) >= 5 },
        ]),
      ],
      cleanup: [
        warnings(isInView),
        lifetime,
        cleanup(
          { minX: 0, maxX: view.width, minY: CLEANUP_Y, maxY: view.height },
          // Loot glides ever slower, and never quite stops.
          { scrolls: true, leastSpeed: 0.001 },
        ),
        building,
      ],
    };
  },
});
