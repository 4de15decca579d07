import { Announced } from '#components/overdrive';
import { perSecond, seconds, type Prefab } from '#engine';
import {
  attachBoss,
  attachPiece,
  type Attack,
  type BossPhases,
  type Weakness,
} from '#systems/overdrive/bosses';
import { attachThreat, type Body } from '#systems/overdrive/enemies';
import { angleToPlayer, fan, projectile, ring, spiral, velocityAt } from '#systems/overdrive/shots';
import { stageNumber } from '#systems/overdrive/stages';
import { windUp } from '#systems/overdrive/threats';
import { withStageHealth } from '../difficulty.ts';
import type { AsteroidsEnemy, AsteroidsOverdriveWorld } from '../rules.ts';
import { Roaming } from '../systems/roaming.ts';
import { Trailing, trailing } from '../systems/trailing.ts';

const HEAD = { radius: 50 };
const SEGMENT = { radius: 34 };
const TAIL = { radius: 24 };
const SEGMENT_GAP = 54;
/** For `turn` and `margin`, see `Roaming`. */
const ROAMING = { speed: perSecond(170), turn: perSecond(0.23), margin: 130 };
/** The share by which a worm is faster for each stage after the fourth. */
const SPEED_GAIN = 0.04;
const LUNGE = { windUpTicks: seconds(1), speed: perSecond(660) };
const SPIT = { kind: 'magma', speed: perSecond(250), muzzleDistance: 62, spread: 0.07 };
const SPINE = { kind: 'splinter', speed: perSecond(210), muzzleDistance: 66 };

const SEGMENT_COUNT = 13;
/** The worm's weak points, which have the kind `wormSore`, by their index from the head. */
const WEAK_SEGMENTS: Readonly<Partial<Record<number, Weakness>>> = {
  2: { phase: 3, opensAfterSeconds: 6 },
  4: { phase: 2, opensAfterSeconds: 5 },
  5: { phase: 3, opensAfterSeconds: 2.5 },
  7: { phase: 1, opensAfterSeconds: 5.5 },
  8: { phase: 2, opensAfterSeconds: 2.5 },
  10: { phase: 1, opensAfterSeconds: 3.5 },
};

const lunge: Attack<AsteroidsOverdriveWorld> = (world, head) =>
  windUp(world, head, LUNGE.windUpTicks, velocityAt(angleToPlayer(world, head), LUNGE.speed));

const phases: BossPhases<AsteroidsOverdriveWorld> = [
  [{ attack: fan(SPIT, { count: 3 }), pauseSeconds: 2.2 }],
  [
    { attack: lunge, pauseSeconds: 2.8 },
    { attack: fan(SPIT, { count: 5 }), pauseSeconds: 2 },
  ],
  [
    { attack: ring(SPINE, { count: 12 }), pauseSeconds: 1.6 },
    { attack: lunge, pauseSeconds: 2.6 },
    { attack: fan(SPIT, { count: 5 }), pauseSeconds: 1.6 },
  ],
];

/** A boss: a head that roams the board, with a line of segments behind it. */
export const worm: AsteroidsEnemy = {
  rules: {
    bossPhases: { worm: phases },
    extraBossMoves: {
      worm: { attack: spiral(SPINE, { count: 14, gapTicks: 4 }), pauseSeconds: 0.5 },
    },
  },
  systems: [{ system: trailing, after: 'roaming' }],
  kinds: {
    worm(world, entity) {
      const factor = 1 + SPEED_GAIN * Math.max(0, stageNumber(world) - 4);
      const [speed, turn] = [ROAMING.speed * factor, ROAMING.turn * factor];
      const { board } = world.rules;
      const target = { targetX: board.maxX / 2, targetY: board.maxY / 2 };
      attachThreat(world, entity, HEAD);
      attachBoss(world, entity);
      world.attach(entity, Announced);
      world.attach(entity, Roaming, { ...ROAMING, ...target, speed, turn });
      const [x, y] = [board.maxX + HEAD.radius + speed * seconds(1), board.maxY / 3];
      world.place(entity, { x, y, vx: -speed });
      for (let i = 0; i <= SEGMENT_COUNT; i++) {
        const weakness = WEAK_SEGMENTS[i];
        const kind = i === SEGMENT_COUNT ? 'wormTail' : weakness ? 'wormSore' : 'wormSegment';
        const piece = world.spawn(kind, { x: x + (i + 1) * SEGMENT_GAP, y });
        attachPiece(world, piece, entity, weakness && withStageHealth(world, weakness));
      }
    },
    wormSegment: segmentPrefab(SEGMENT),
    wormSore: segmentPrefab(SEGMENT),
    wormTail: segmentPrefab(TAIL),
    magma: projectile({ radius: 13, loot: 1 }),
  },
};

function segmentPrefab(body: Body): Prefab {
  return (world, entity) => {
    attachThreat(world, entity, body);
    world.attach(entity, Trailing, { gap: SEGMENT_GAP });
  };
}
