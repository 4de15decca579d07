import { Group } from '#components/index';
import { RectangleShape } from '#components/overdrive';
import { perSecond, seconds } from '#engine';
import { orbit } from '#systems/orbits';
import { attachBoss, attachPiece, type Attack, type BossPhases } from '#systems/overdrive/bosses';
import { attachThreat, attachTimedHazard } from '#systems/overdrive/enemies';
import { fan, ring, spiral } from '#systems/overdrive/shots';
import { windUp } from '#systems/overdrive/threats';
import { nearestPlayer } from '#systems/players';
import { positionOf } from '#systems/positions';
import { withStageHealth } from '../difficulty.ts';
import type { AsteroidsEnemy, AsteroidsOverdriveWorld } from '../rules.ts';
import { arriveAndRoam } from '../systems/roaming.ts';

/** Like each of `NODES`, the core can be struck only in its `phase`, from `opensAfterSeconds` into it. */
const CORE = {
  radius: 72,
  phase: 3,
  opensAfterSeconds: 2.5,
  health: 3,
  secondsBetweenStrikes: 2.5,
};
/** The warden keeps `margin` pixels from the edges, so that its nodes stay in reach. `turn` is in turns a tick. */
const ROAMING = { speed: perSecond(45), turn: perSecond(0.25), margin: 290 };
const ARRIVAL_SPEED = perSecond(560);
const PLATES = { count: 3, radius: 26 };
const PLATE_ORBIT = { radius: 124, turnsPerTick: perSecond(-0.1) };
const NODE = { radius: 28 };
const NODE_ORBIT = { radius: 205, turnsPerTick: perSecond(0.05) };
/** The weak points round the core. */
const NODES = [
  { phase: 1, opensAfterSeconds: 3 },
  { phase: 2, opensAfterSeconds: 2.5 },
  { phase: 1, opensAfterSeconds: 5 },
  { phase: 2, opensAfterSeconds: 5.5 },
];
/** `spread` is the angle between two neighbouring bolts of a fan, in turns. */
const BOLT = { kind: 'bolt', speed: perSecond(260), muzzleDistance: 90, spread: 0.055 };
const BEAM = { halfThickness: 19, windUpTicks: seconds(1.1), ticks: seconds(0.6) };

/** Beams right across the board, through where the nearer player is. */
function beams(...directions: ('across' | 'down')[]): Attack<AsteroidsOverdriveWorld> {
  return (world, warden) => {
    const [middleX, middleY] = [world.rules.board.maxX / 2, world.rules.board.maxY / 2];
    const { x, y } = positionOf(world, nearestPlayer(world, warden));
    const { halfWidth, halfHeight } = world.store(RectangleShape);
    for (const direction of directions) {
      const beam = world.spawn(
        'beam',
        direction === 'across' ? { x: middleX, y } : { x, y: middleY },
      );
      if (direction === 'down') [halfWidth[beam], halfHeight[beam]] = [halfHeight[beam], middleY];
      windUp(world, beam, BEAM.windUpTicks);
    }
  };
}

const phases: BossPhases<AsteroidsOverdriveWorld> = [
  [
    { attack: ring(BOLT, { count: 12 }), pauseSeconds: 1.3 },
    { attack: fan(BOLT, { count: 5 }), pauseSeconds: 1.2 },
  ],
  [
    { attack: beams('across'), pauseSeconds: 1 },
    { attack: ring(BOLT, { count: 16 }), pauseSeconds: 1.2 },
    { attack: beams('down'), pauseSeconds: 1 },
    { attack: fan(BOLT, { count: 5 }), pauseSeconds: 1.1 },
  ],
  [
    { attack: beams('across', 'down'), pauseSeconds: 1.3 },
    { attack: ring(BOLT, { count: 18 }), pauseSeconds: 1.1 },
    { attack: fan(BOLT, { count: 7 }), pauseSeconds: 1.2 },
  ],
];

/** A boss: a core, circled by plates that can't be broken and by nodes that are its weak points. */
export const warden: AsteroidsEnemy = {
  rules: {
    bossPhases: { warden: phases },
    extraBossMoves: {
      warden: { attack: spiral(BOLT, { count: 16, gapTicks: 4 }), pauseSeconds: 0.5 },
    },
  },
  kinds: {
    warden(world, entity) {
      attachThreat(world, entity, CORE);
      attachBoss(world, entity, CORE);
      arriveAndRoam(world, entity, ROAMING, {
        distance: 2 * NODE_ORBIT.radius,
        speed: ARRIVAL_SPEED,
      });
      for (let i = 0; i < PLATES.count; i++) {
        const plate = world.spawn('wardenPlate');
        attachPiece(world, plate, entity);
        orbit(world, plate, entity, { ...PLATE_ORBIT, angle: i / PLATES.count });
      }
      NODES.forEach((weakness, i) => {
        const node = world.spawn('wardenNode');
        attachPiece(world, node, entity, withStageHealth(world, weakness));
        orbit(world, node, entity, { ...NODE_ORBIT, angle: i / NODES.length });
      });
    },
    wardenPlate: (world, entity) => attachThreat(world, entity, PLATES),
    wardenNode: (world, entity) => attachThreat(world, entity, NODE),
    beam(world, entity) {
      const size = { halfWidth: world.rules.board.maxX / 2, halfHeight: BEAM.halfThickness };
      attachTimedHazard(world, entity, BEAM);
      world.attach(entity, RectangleShape, { ...size, group: Group.hazard });
    },
  },
};
