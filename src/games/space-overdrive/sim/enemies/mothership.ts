import { assembleBoss } from '../bosses/assemble.ts';
import { boltStream, boltVolley, fromWeakPoint, type BossAttack } from '../bosses/moves.ts';
import { shipXY } from '../field.ts';
import { bothSides, circle, SQUARE_OF_NINE, row, type Spot } from '../patterns.ts';
import { blades } from './bastion.ts';
import { lobMine } from './bomber.ts';
import { fireBeam } from './prism.ts';
import { launchTorpedo } from './torpedo.ts';

/** Shells that burst at these offsets from the ship. */
function flak(spots: readonly Spot[]): BossAttack {
  return (world, boss) => {
    const { x, y } = shipXY(world, boss);
    for (const [dx, dy] of spots) world.spawn('flak', { x: x + dx, y: y + dy });
  };
}

const mine = fromWeakPoint(lobMine);
const torpedo = fromWeakPoint(launchTorpedo);

/** The last boss. `spots` are [x, y] from its core. A volley's `lead` aims ahead of the ship. */
export const mothership = assembleBoss({
  kind: 'mothership',
  core: { phase: 3, radius: 2.5, health: 190 },
  hover: { depth: 21, swayX: 2.2, swayY: 1.2 },
  sections: [
    { kind: 'mothershipCrown', spots: [[0, 6]] },
    { kind: 'mothershipKeel', spots: [[0, -5]] },
    { kind: 'mothershipWing', spots: bothSides([9, 0]) },
    { kind: 'mothershipTip', spots: bothSides([19, 2]) },
    {
      kind: 'mothershipBattery',
      spots: bothSides([9.4, 2.6], [8.4, -2.6]),
      weakness: { phase: 1, radius: 1.6, health: 28 },
    },
    {
      kind: 'mothershipHangar',
      spots: bothSides([4.6, -3.6]),
      weakness: { phase: 2, radius: 1.8, health: 56 },
    },
  ],
  phases: [
    [
      { attack: boltVolley(row({ count: 7, stepX: 1.7 })), pauseSeconds: 0.4 },
      { attack: flak(row({ count: 3, stepX: 3.4 })), pauseSeconds: 0.4 },
      { attack: boltStream({ count: 7, gapTicks: 8 }), pauseSeconds: 0.9 },
    ],
    [
      { attack: torpedo, pauseSeconds: 0.3 },
      { attack: mine, pauseSeconds: 0.4 },
      { attack: boltVolley(SQUARE_OF_NINE, { lead: 0.3 }), pauseSeconds: 0.6 },
      { attack: torpedo, pauseSeconds: 0.3 },
      { attack: boltStream({ count: 6, gapTicks: 8 }), pauseSeconds: 0.8 },
    ],
    [
      { attack: blades('across', 'down'), pauseSeconds: 0.5 },
      { attack: boltVolley(circle({ count: 10, radius: 2.8 })), pauseSeconds: 0.4 },
      { attack: boltStream({ count: 8, gapTicks: 7 }), pauseSeconds: 0.8 },
      { attack: flak(row({ count: 3, stepY: 3.4 })), pauseSeconds: 0.3 },
      { attack: boltVolley(SQUARE_OF_NINE, { lead: 0.5 }), pauseSeconds: 0.6 },
    ],
  ],
  extraMove: { attack: fromWeakPoint(fireBeam), pauseSeconds: 0.2 },
});
