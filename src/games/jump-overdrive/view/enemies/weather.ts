import sounds from '#assets/jump-overdrive/sounds.json';
import { Velocity } from '#engine';
import { Depth, headingOf, windUpProgress } from '#view/overdrive/draw-context';
import { drawColumn, drawWarning } from '../drawers/columns.ts';
import { stretched, sway, type EnemyViews } from '../drawers/helpers.ts';

const MARKER_INSET = 26;

export default {
  lightning: {
    draw(context, entity, { x }) {
      const windUp = windUpProgress(context, entity);
      if (windUp === undefined) drawColumn(context, 'bolt', x, { depth: Depth.threat - 0.3 });
      else drawWarning(context, entity, x, windUp);
      const picture = windUp === undefined ? 'thunderhead' : 'thunderhead-winding';
      context.sprites.draw(picture, x, context.top + MARKER_INSET, {
        ...stretched(windUp === undefined ? 0.12 : -0.16 * windUp),
        depth: Depth.threat - 0.2,
      });
    },
    sounds: { launched: sounds.thunder },
    gameOver: { text: 'Struck by lightning', picture: 'thunderhead' },
  },
  meteor: {
    draw(context, entity, { x, y }) {
      const { sprites, world, top, tick } = context;
      const { x: vx, y: vy } = world.store(Velocity);
      const depth = Depth.shot;
      if (y < top) {
        const entry = x + (vx[entity] * (top - y)) / (vy[entity] || 1);
        const scale = 1.2 - Math.min(0.5, (top - y) / 800);
        sprites.draw('marker', entry, top + MARKER_INSET, { scale, depth });
      }
      sprites.draw('flame', x, y, {
        rotation: headingOf(context, entity) + Math.PI / 2,
        scale: 1.9,
        scaleY: 1.6 + 0.15 * sway(context, entity, 0.5),
        originY: 0.08,
        // The flame is harmless, so it must not hide a platform.
        depth: Depth.trail,
      });
      sprites.draw('meteor', x, y, { rotation: 0.25 * Math.sin(tick * 0.12), depth });
    },
    sounds: { appeared: sounds.meteor },
    gameOver: { text: 'Hit by a meteor', picture: 'meteor' },
  },
} satisfies EnemyViews;
