import { windUpProgress } from '#view/overdrive/draw-context';
import { FIRE } from '#view/space-3d/palette';
import type { EnemyViews } from '../drawers/context.ts';
import { drawStrikeMark, strengthLeft } from '../drawers/hazards.ts';

/** A shell that bursts at a marked spot in the ship's plane. */
export default {
  flak: {
    draw(context, { id, at, radius }, entity) {
      const share = windUpProgress(context, entity) ?? 1;
      if (share < 1) return drawStrikeMark(context, at, radius, share);
      const strength = strengthLeft(context, entity);
      context.painter.glow('fire', at, radius * 1.35, FIRE, strength, id);
      context.painter.glow('fire', at, radius * 0.8, 0xffe9a8, strength, -id);
      context.painter.glow('bubble', at, radius, FIRE, strength);
    },
    gameOver: { text: 'Caught in the flak', picture: 'flak' },
  },
} satisfies EnemyViews;
