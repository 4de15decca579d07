import {
  defineComponent,
  defineSystem,
  float,
  length,
  NO_ENTITY,
  Position,
  Velocity,
} from '#engine';
import { BossPiece } from '#components/overdrive';

/** Follows `gap` pixels behind the previous piece of the same boss. */
export const Trailing = defineComponent('Trailing', { gap: float() });

/** Where a piece has been broken out, the pieces behind close up by this many pixels a tick. */
const CLOSING_SPEED = 1.5;

/** Moves each piece of a worm after the one ahead of it. */
export const trailing = defineSystem({
  name: 'trailing',
  query: [Trailing, BossPiece],
  run(world, pieces) {
    const { gap } = world.store(Trailing);
    const { boss } = world.store(BossPiece);
    const { x, y } = world.store(Position);
    const { x: vx, y: vy } = world.store(Velocity);
    let ahead = NO_ENTITY;
    for (const piece of pieces) {
      if (ahead === NO_ENTITY || boss[ahead] !== boss[piece]) ahead = boss[piece];
      if (ahead === NO_ENTITY) {
        world.destroy(piece);
        continue;
      }
      const dx = x[ahead] + vx[ahead] - x[piece];
      const dy = y[ahead] + vy[ahead] - y[piece];
      const distance = Math.max(gap[piece], length(dx, dy));
      const speed = Math.min(distance - gap[piece], length(vx[ahead], vy[ahead]) + CLOSING_SPEED);
      vx[piece] = (dx / distance) * speed;
      vy[piece] = (dy / distance) * speed;
      ahead = piece;
    }
  },
});
