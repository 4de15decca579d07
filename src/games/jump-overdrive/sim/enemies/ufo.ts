import { clamp, defineComponent, float, Position, seconds, Velocity, type Entity } from '#engine';
import { Threat } from '#components/overdrive';
import { orbit } from '#systems/orbits';
import { attachBoss, attachPiece, type Attack, type BossPhases } from '#systems/overdrive/bosses';
import { attachThreat } from '#systems/overdrive/enemies';
import { fan, projectile, ring, spiral } from '#systems/overdrive/shots';
import { definePerEntitySystem } from '#systems/per-entity';
import { positionOf } from '#systems/positions';
import { nearestPlayer } from '#systems/players';
import { Stompable } from '../components.ts';
import { column, spawnBlast, spawnColumn, startPatrol } from '../prefabs.ts';
import type { JumpEnemy, JumpOverdriveWorld } from '../rules.ts';

/** Stays about `height` pixels below the top of the view. */
export const Hovering = defineComponent('Hovering', { height: float() });

/** The boss's body. The dome, the pods and the guns are each a `Weakness`, with a radius. */
const DOME = {
  radius: 46,
  phase: 3,
  opensAfterSeconds: 1.5,
  health: 4,
  secondsBetweenStrikes: 0.9,
};
const POD = { radius: 22, phase: 1, opensAfterSeconds: 2, health: 2, secondsBetweenStrikes: 0.4 };
const GUN = { radius: 18, phase: 2, opensAfterSeconds: 1.5, health: 2, secondsBetweenStrikes: 0.4 };
/** From the centre to a gun. The UFO starts this far above the view. */
const GUN_REACH = 108;
/** Pods and guns come in opposite pairs. `angle` is the first's, in turns, where 1 is 360°. */
const PAIRS = [
  { kind: 'ufoPod', weakness: POD, path: { radius: 74, angle: 0 } },
  { kind: 'ufoGun', weakness: GUN, path: { radius: GUN_REACH, angle: 0.25, turnsPerTick: 0.003 } },
];
/** The UFO patrols `margin` from the sides and `height` below the top of the view. */
const CRUISE = { speed: 0.8, margin: 100, height: 125, climbSpeed: 3 };
/** Low enough to be stomped from the arena's top row. */
const DIVE_HEIGHT = 290;
/** Each tick, the UFO covers one part in this many of the way to its height. */
const EASING_TICKS = 25;
const SPEED_KEPT_WHEN_BEATEN = 0.9;
/** `spread` is the angle between two shots of a fan, in turns. */
const PLASMA = { kind: 'plasma', speed: 3, muzzleDistance: 58, spread: 0.06 };
const RAY = { halfWidth: 24, windUpTicks: seconds(1.1), ticks: seconds(0.5) };

const ray: Attack<JumpOverdriveWorld> = (world, ufo) =>
  spawnColumn(world, 'ray', world.store(Position).x[nearestPlayer(world, ufo)]);

export function moveTo(height: number): Attack<JumpOverdriveWorld> {
  return (world, ufo) => world.attach(ufo, Hovering, { height });
}

const phases: BossPhases<JumpOverdriveWorld> = [
  [
    { attack: fan(PLASMA, { count: 2 }), pauseSeconds: 1.1 },
    { attack: ring(PLASMA, { count: 8 }), pauseSeconds: 1.4 },
  ],
  [
    { attack: ray, pauseSeconds: 1 },
    { attack: fan(PLASMA, { count: 3 }), pauseSeconds: 1.3 },
    { attack: ring(PLASMA, { count: 10 }), pauseSeconds: 1.4 },
  ],
  [
    { attack: ring(PLASMA, { count: 12 }), pauseSeconds: 1.2 },
    { attack: moveTo(DIVE_HEIGHT), pauseSeconds: 0.6 },
    { attack: ray, pauseSeconds: 1.2 },
    { attack: ray, pauseSeconds: 1.4 },
    { attack: moveTo(CRUISE.height), pauseSeconds: 0.8 },
    { attack: fan(PLASMA, { count: 3 }), pauseSeconds: 1.2 },
  ],
];

/** Eases the UFO to its height, and stops it once it is beaten. */
const hovering = definePerEntitySystem<JumpOverdriveWorld>({
  name: 'ufo-hovering',
  query: [Hovering],
  runFor(world, entity) {
    const velocity = world.store(Velocity);
    const goal = world.stats.cameraY + world.store(Hovering).height[entity];
    const speed = (goal - world.store(Position).y[entity]) / EASING_TICKS;
    velocity.y[entity] = clamp(speed, -CRUISE.climbSpeed, CRUISE.climbSpeed);
    if (!world.has(entity, Threat)) velocity.x[entity] *= SPEED_KEPT_WHEN_BEATEN;
  },
});

export function attachStompable(world: JumpOverdriveWorld, entity: Entity, radius: number): void {
  attachThreat(world, entity, { radius });
  world.attach(entity, Stompable);
}

export const ufo: JumpEnemy = {
  rules: {
    bossPhases: { ufo: phases },
    extraBossMoves: {
      ufo: { attack: spiral(PLASMA, { count: 10, gapTicks: 6 }), pauseSeconds: 0.7 },
    },
  },
  kinds: {
    ufo(world, entity) {
      attachStompable(world, entity, DOME.radius);
      attachBoss(world, entity, DOME);
      world.attach(entity, Hovering, { height: CRUISE.height });
      const y = world.stats.cameraY - GUN_REACH;
      world.place(entity, { x: world.rules.view.width / 2, y });
      startPatrol(world, entity, CRUISE);
      for (const { kind, weakness, path } of PAIRS) {
        for (const angle of [path.angle, path.angle + 0.5]) {
          const piece = world.spawn(kind);
          attachPiece(world, piece, entity, weakness);
          orbit(world, piece, entity, { ...path, angle });
        }
      }
    },
    ufoPod: (world, entity) => attachStompable(world, entity, POD.radius),
    ufoGun: (world, entity) => attachStompable(world, entity, GUN.radius),
    plasma: projectile({ radius: 9 }),
    ray: column(RAY),
  },
  systems: [{ system: hovering, before: 'wind-ups' }],
};

/** Marks a blast where the nearer fox is, as a lit platform does. */
const bomb: Attack<JumpOverdriveWorld> = (world, ufo) =>
  spawnBlast(world, positionOf(world, nearestPlayer(world, ufo)));

/** For version 2: the last phase opens with a bomb, so that it too brings something new. */
export const ufoBombs: JumpEnemy = {
  rules: {
    bossPhases: { ufo: phases.with(2, [{ attack: bomb, pauseSeconds: 1.2 }, ...phases[2]]) },
  },
};
