import sounds from '#assets/jump-overdrive/sounds.json';
import { ramp } from '#view';
import { Depth, headingOf, windUpProgress } from '#view/overdrive/draw-context';
import { Roosting } from '../../sim/enemies/bat.ts';
import { drawAim, stretched, sway, type EnemyViews } from '../drawers/helpers.ts';
import { drawBody } from '../drawers/monsters.ts';

export default {
  bat: {
    draw(context, entity, at) {
      if (context.world.has(entity, Roosting)) {
        return drawBody(context, 'bat', at, { rotation: 0.1 * sway(context, entity, 0.05) });
      }
      const windUp = windUpProgress(context, entity);
      if (windUp === undefined) {
        const rotation = -0.6 * Math.cos(headingOf(context, entity));
        const flap = stretched(0.14 * sway(context, entity, 0.45));
        return drawBody(context, 'bat-alarmed', at, { ...flap, rotation });
      }
      drawAim(context, entity, at, 300);
      const rotation = Math.PI * ramp(windUp, 0.25, 0);
      drawBody(context, 'bat-winding', at, { ...stretched(0.18 * windUp), rotation });
      context.sprites.draw('alarm', at.x + 30, at.y - 26, { rotation: 0.3, depth: Depth.threat });
    },
    sounds: { windUp: sounds.screech },
    beatenPicture: 'bat-beaten',
    gameOver: { text: 'Caught by a bat', picture: 'bat-alarmed' },
  },
} satisfies EnemyViews;
