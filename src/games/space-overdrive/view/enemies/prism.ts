import { NO_ENTITY } from '#engine';
import { windUpProgress } from '#view/overdrive/draw-context';
import { offset } from '#view/space-3d/painter';
import { WHITE } from '#view/space-3d/palette';
import { Beam } from '../../sim/enemies/prism.ts';
import { BEAM, DARK } from '../colours.ts';
import type { EnemyViews } from '../drawers/context.ts';
import { fighterDrawer } from '../drawers/fighters.ts';
import { drawStrikeMark, strengthLeft } from '../drawers/hazards.ts';
import { hoop, join, glowing, moved, symmetric, plate, polygon } from '../models/shapes.ts';

/** A tall violet diamond between two slivers. */
// oxfmt-ignore
const prism = join(
  plate([[0, -1.4], [0.62, 0], [0, 1.4], [-0.62, 0]], 0.7, 0xb27bff),
  symmetric(plate([[0.86, -0.75], [1.16, 0], [0.86, 0.75], [0.8, 0]], 0.25, 0xe9dcff)),
  moved(hoop(4, 0.36, 0.08, DARK), 0, 0, 0.45),
  glowing(moved(plate(polygon(4, 0.26), 0.25, 0xffffff), 0, 0, 0.6)),
);

export default {
  prism: {
    draw: fighterDrawer(BEAM, ({ time }, { id }) => ({ yaw: 0.45 * Math.sin(time * 1.5 + id) })),
    models: { prism },
    colour: BEAM,
  },
  beam: {
    draw(context, body, entity) {
      const { at, radius } = body;
      const { world, painter } = context;
      const shooter = world.has(entity, Beam)
        ? world.find(world.store(Beam).from[entity])
        : NO_ENTITY;
      const from = shooter === NO_ENTITY ? offset(at, 0, 0, -30) : context.positionOf(shooter);
      const windUp = windUpProgress(context, entity) ?? 1;
      if (windUp < 1) {
        painter.streak(at, from, 0.14, BEAM, 0.5 + windUp);
        return drawStrikeMark(context, body, windUp);
      }
      const strength = strengthLeft(context, entity);
      painter.streak(at, from, radius * 2.2, BEAM, strength);
      painter.streak(at, from, radius, WHITE, strength);
      painter.glow('dot', at, radius * 1.15, BEAM, 0.8 * strength);
      painter.glow('flare', at, radius * 2, WHITE, strength);
    },
    gameOver: { text: 'Burnt by a beam', picture: 'beam' },
  },
} satisfies EnemyViews;
