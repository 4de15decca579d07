import { perSecond } from '#engine';
import { singleShot } from '../bolts.ts';
import { assembleBoss } from '../bosses/assemble.ts';
import { boltStream, boltVolley, fromWeakPoint } from '../bosses/moves.ts';
import { bothSides, circle, SQUARE_OF_NINE, row } from '../patterns.ts';
import { passingEnemy } from '../prefabs.ts';

const ICEBERG = { radius: 1.5 };
const ICEBERG_AIM = { speed: perSecond(24), lead: 0.3 };

/** A block of ice, which can't be shot or deflected. */
const throwIce = fromWeakPoint(singleShot('berg', ICEBERG_AIM));

/** The first boss: a crab made of ice. `BossSpec` explains the fields. */
export const glacier = assembleBoss({
  kind: 'glacier',
  core: { phase: 3, radius: 2.6, health: 90 },
  hover: { depth: 22, swayX: 3, swayY: 1.4 },
  sections: [
    { kind: 'glacierShell', spots: [[0, 3]] },
    { kind: 'glacierLeg', spots: bothSides([12, 3.5], [13, 0], [11, -3]) },
    {
      kind: 'glacierClaw',
      spots: bothSides([7.5, -3.4]),
      weakness: { phase: 1, radius: 2, health: 40 },
    },
    {
      kind: 'glacierSpire',
      spots: bothSides([2.6, 4.6], [6.8, 3]),
      weakness: { phase: 2, radius: 1.5, health: 20 },
    },
  ],
  phases: [
    [
      { attack: throwIce, pauseSeconds: 1.1 },
      { attack: boltVolley(SQUARE_OF_NINE), pauseSeconds: 1.3 },
      { attack: boltStream({ count: 3, gapTicks: 16 }), pauseSeconds: 1.4 },
    ],
    [
      { attack: boltStream({ count: 4, gapTicks: 14 }), pauseSeconds: 1.6 },
      { attack: boltVolley(row({ count: 5, stepY: 1.9 })), pauseSeconds: 1 },
      { attack: boltVolley(row({ count: 5, stepX: 1.9 })), pauseSeconds: 1.1 },
    ],
    [
      { attack: boltVolley(circle({ count: 8, radius: 2.6 })), pauseSeconds: 0.7 },
      { attack: throwIce, pauseSeconds: 1 },
      { attack: boltStream({ count: 5, gapTicks: 12 }), pauseSeconds: 1.6 },
      { attack: boltVolley(SQUARE_OF_NINE, { lead: 0.3 }), pauseSeconds: 1 },
    ],
  ],
  extraMove: {
    attack: boltVolley(circle({ count: 7, radius: 2.2 }), { lead: 0.6 }),
    pauseSeconds: 0.3,
  },
  kinds: { berg: passingEnemy(ICEBERG) },
});
