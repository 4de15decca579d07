import { Orbit } from '#components/index';
import { EnemyShot, Threat } from '#components/overdrive';
import { defineComponent, float, Position, seconds, sinTurns, type Entity } from '#engine';
import { orbit } from '#systems/orbits';
import { attachBoss, attachPiece, type Attack, type BossPhases } from '#systems/overdrive/bosses';
import { attachThreat } from '#systems/overdrive/enemies';
import { fan, projectile, ring } from '#systems/overdrive/shots';
import { windUp } from '#systems/overdrive/threats';
import { definePerEntitySystem } from '#systems/per-entity';
import { nearestPlayer } from '#systems/players';
import { column, spawnColumn, startPatrol } from '../prefabs.ts';
import type { JumpEnemy, JumpOverdriveWorld } from '../rules.ts';
import { attachStompable, Hovering, moveTo } from './ufo.ts';

/** Swings to and fro about the orbit's `angle`, `lag` of a swing behind the shoulder. */
const Swinging = defineComponent('Swinging', { angle: float(), lag: float() });

/** The head, the claws and the eyes are each a `Weakness`, with a radius. */
const HEAD = {
  radius: 50,
  phase: 3,
  opensAfterSeconds: 1.5,
  health: 5,
  secondsBetweenStrikes: 0.9,
};
const CLAW = { radius: 21, phase: 1, opensAfterSeconds: 2, health: 3, secondsBetweenStrikes: 0.4 };
const EYE = { radius: 17, phase: 2, opensAfterSeconds: 1.5, health: 2, secondsBetweenStrikes: 0.4 };
const BEAD = { radius: 15 };
/** Angles are in turns, from straight down. An arm is beads at these distances, and then its claw. */
const ARM = { angle: 0.16, beads: [64, 88, 112], claw: 142, swing: 0.055, swingTicks: seconds(3) };
const EYE_PLACE = { angle: 0.075, radius: 52 };
const DOWN = 0.25;
/** It patrols `margin` from the sides and `height` below the top of the view. */
const CRUISE = { speed: 0.5, margin: 150, height: 115 };
const DIVE_HEIGHT = 260;
const DROP = { kind: 'inkDrop', speed: 3, muzzleDistance: 62, spread: 0.07 };
/** Rain falls in some of these lanes across the view, after hanging `below` its top as a warning. */
const RAIN = { lanes: 6, below: 40, windUpTicks: seconds(0.9), speed: 3.6 };
const GEYSER = { halfWidth: 22, windUpTicks: seconds(1.1), ticks: seconds(0.5) };

function rain({ drops }: { drops: number }): Attack<JumpOverdriveWorld> {
  return (world) => {
    const lanes = Array.from({ length: RAIN.lanes }, (_, lane) => lane);
    for (let i = 0; i < drops; i++) {
      const [lane] = lanes.splice(world.random('kraken').below(lanes.length), 1);
      const x = ((lane + 0.5) * world.rules.view.width) / RAIN.lanes;
      const drop = world.spawn('inkDrop', { x, y: world.stats.cameraY + RAIN.below });
      windUp(world, drop, RAIN.windUpTicks, { vy: RAIN.speed });
      world.attach(drop, Threat, { harmlessFor: RAIN.windUpTicks });
      world.attach(drop, EnemyShot);
    }
  };
}

/** Geysers spread evenly across the view, with one of them under the fox. */
function geysers({ count }: { count: number }): Attack<JumpOverdriveWorld> {
  return (world, kraken) => {
    const { width } = world.rules.view;
    const x = world.store(Position).x[nearestPlayer(world, kraken)];
    for (let i = 0; i < count; i++) spawnColumn(world, 'geyser', (x + (i * width) / count) % width);
  };
}

const phases: BossPhases<JumpOverdriveWorld> = [
  [
    { attack: rain({ drops: 3 }), pauseSeconds: 1.4 },
    { attack: fan(DROP, { count: 2 }), pauseSeconds: 1.2 },
  ],
  [
    { attack: geysers({ count: 1 }), pauseSeconds: 1.1 },
    { attack: rain({ drops: 3 }), pauseSeconds: 1.3 },
    { attack: fan(DROP, { count: 3 }), pauseSeconds: 1.3 },
  ],
  [
    { attack: geysers({ count: 2 }), pauseSeconds: 1.6 },
    { attack: rain({ drops: 4 }), pauseSeconds: 1 },
    { attack: moveTo(DIVE_HEIGHT), pauseSeconds: 1 },
    { attack: ring(DROP, { count: 10 }), pauseSeconds: 1.4 },
    { attack: moveTo(CRUISE.height), pauseSeconds: 0.6 },
  ],
];

const swinging = definePerEntitySystem({
  name: 'swinging',
  query: [Swinging, Orbit],
  runFor(world, piece) {
    const { angle, lag } = world.store(Swinging);
    const path = world.store(Orbit);
    const swing = ARM.swing * sinTurns(world.tick / ARM.swingTicks - lag[piece]);
    path.turnsPerTick[piece] = angle[piece] + swing - path.angle[piece];
  },
});

/** `side` is -1 or 1. */
function growArmAndEye(world: JumpOverdriveWorld, head: Entity, side: number): void {
  const angle = DOWN + side * ARM.angle;
  [...ARM.beads, ARM.claw].forEach((radius, i) => {
    const isClaw = radius === ARM.claw;
    const piece = world.spawn(isClaw ? 'krakenClaw' : 'krakenArm');
    attachPiece(world, piece, head, isClaw ? CLAW : undefined);
    orbit(world, piece, head, { radius, angle });
    world.attach(piece, Swinging, { angle, lag: 0.06 * i + 0.15 * side });
  });
  const eye = world.spawn('krakenEye');
  attachPiece(world, eye, head, EYE);
  orbit(world, eye, head, { radius: EYE_PLACE.radius, angle: DOWN + side * EYE_PLACE.angle });
}

/** The last boss: a head with two swinging arms, which rains ink and raises geysers. */
export const kraken: JumpEnemy = {
  rules: {
    bossPhases: { kraken: phases },
    extraBossMoves: { kraken: { attack: ring(DROP, { count: 8 }), pauseSeconds: 0.7 } },
  },
  kinds: {
    kraken(world, entity) {
      attachStompable(world, entity, HEAD.radius);
      attachBoss(world, entity, HEAD);
      world.attach(entity, Hovering, { height: CRUISE.height });
      world.place(entity, { x: world.rules.view.width / 2, y: world.stats.cameraY - ARM.claw });
      startPatrol(world, entity, CRUISE);
      for (const side of [-1, 1]) growArmAndEye(world, entity, side);
    },
    krakenArm: (world, entity) => attachThreat(world, entity, BEAD),
    krakenClaw: (world, entity) => attachStompable(world, entity, CLAW.radius),
    krakenEye: (world, entity) => attachStompable(world, entity, EYE.radius),
    inkDrop: projectile({ radius: 11 }),
    geyser: column(GEYSER),
  },
  systems: [{ system: swinging, before: 'orbits' }],
};
