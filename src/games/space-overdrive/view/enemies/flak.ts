import { windUpProgress } from '#view/overdrive/draw-context';
import { FIRE, PALE_YELLOW } from '#view/space-3d/palette';
import type { EnemyViews } from '../drawers/context.ts';
import { drawStrikeMark, strengthLeft } from '../drawers/hazards.ts';

/** A shell that bursts at a marked spot in the ship's plane. */
export default {
  flak: {
    draw(context, body, entity) {
      const { id, at, radius } = body;
      const windUp = windUpProgress(context, entity) ?? 1;
      if (windUp < 1) return drawStrikeMark(context, body, windUp);
      const strength = strengthLeft(context, entity);
      context.painter.glow('fire', at, radius * 1.35, FIRE, strength, id);
      context.painter.glow('fire', at, radius * 0.8, PALE_YELLOW, strength, -id);
      context.painter.glow('bubble', at, radius, FIRE, strength);
    },
    gameOver: { text: 'Caught in the flak', picture: 'flak' },
  },
} satisfies EnemyViews;
