import { RectangleShape } from '#components/overdrive';
import { assembleBoss } from '../bosses/assemble.ts';
import { boltStream, boltVolley, fromWeakPoint, type BossAttack } from '../bosses/moves.ts';
import { shipXY } from '../field.ts';
import { circle, SQUARE_OF_NINE, row } from '../patterns.ts';
import { timedHazard } from '../prefabs.ts';
import { fireBeam } from './prism.ts';

const BLADE = { halfWidth: 10, halfHeight: 0.8, halfDepth: 0.5 };
const UPRIGHT_HALF_LENGTH = 6;

const beam = fromWeakPoint(fireBeam);

/** Blades of light right across the field, through where the ship is. */
export function blades(...directions: ('across' | 'down')[]): BossAttack {
  return (world, boss) => {
    const { x, y } = shipXY(world, boss);
    const { halfWidth, halfHeight } = world.store(RectangleShape);
    for (const direction of directions) {
      const blade = world.spawn('blade', direction === 'across' ? { y } : { x });
      if (direction === 'across') continue;
      [halfWidth[blade], halfHeight[blade]] = [BLADE.halfHeight, UPRIGHT_HALF_LENGTH];
    }
  };
}

/** The second boss: a fortress of rotating rings. `BossSpec` explains the fields. */
export const bastion = assembleBoss({
  kind: 'bastion',
  core: { phase: 3, radius: 2.4, health: 110 },
  hover: { depth: 20, swayX: 3.5, swayY: 0.6 },
  sections: [
    { kind: 'bastionRim', spots: circle({ count: 8, radius: 11 }), turnsPerSecond: -0.02 },
    {
      kind: 'bastionTurret',
      spots: circle({ count: 4, radius: 6 }),
      turnsPerSecond: 0.06,
      weakness: { phase: 1, radius: 1.6, health: 24 },
    },
    {
      kind: 'bastionCoil',
      spots: circle({ count: 3, radius: 3.9 }),
      turnsPerSecond: -0.09,
      weakness: { phase: 2, radius: 1.3, health: 30 },
    },
  ],
  phases: [
    [
      { attack: beam, pauseSeconds: 0.3 },
      { attack: boltVolley(row({ count: 5, stepX: 1.9 })), pauseSeconds: 0.5 },
      { attack: beam, pauseSeconds: 0.3 },
      { attack: boltStream({ count: 5, gapTicks: 9 }), pauseSeconds: 0.9 },
    ],
    [
      { attack: blades('across'), pauseSeconds: 0.3 },
      { attack: boltVolley(row({ count: 5, stepY: 1.9 })), pauseSeconds: 0.7 },
      { attack: blades('down'), pauseSeconds: 0.3 },
      { attack: boltStream({ count: 5, gapTicks: 9 }), pauseSeconds: 0.9 },
    ],
    [
      { attack: blades('across', 'down'), pauseSeconds: 0.6 },
      { attack: boltVolley(SQUARE_OF_NINE, { lead: 0.3 }), pauseSeconds: 0.7 },
      { attack: beam, pauseSeconds: 0.3 },
      { attack: boltStream({ count: 7, gapTicks: 8 }), pauseSeconds: 1.1 },
    ],
  ],
  extraMove: { attack: boltVolley(circle({ count: 8, radius: 2.6 })), pauseSeconds: 0.3 },
  kinds: { blade: timedHazard(RectangleShape, BLADE) },
});
