import sounds from '#assets/jump-overdrive/sounds.json';
import { Breakable } from '#components/overdrive';
import { recoil, stretched, sway, type EnemyViews } from '../drawers/helpers.ts';
import { drawBody, drawMonster, drawWings, hovering } from '../drawers/monsters.ts';

const WINCE_SECONDS = 0.4;
/** Where each sticking plaster goes on a hurt ogre, and the health below which it appears. */
const PLASTERS = [
  { x: 19, y: -24, belowHealth: 3 },
  { x: -22, y: 16, belowHealth: 2 },
];

export default {
  ogre: {
    draw(context, entity, position) {
      const at = hovering(context, entity, position);
      const pose = stretched(0.035 * sway(context, entity, 0.08) + recoil(context, entity));
      drawWings(context, entity, { x: at.x, y: at.y - 27 });
      const isWincing = context.secondsSinceTouch(entity) < WINCE_SECONDS;
      if (isWincing) drawBody(context, 'ogre-wincing', at, pose);
      else drawMonster(context, 'ogre', at, pose);
      for (const { x, y, belowHealth } of PLASTERS) {
        if (context.world.store(Breakable).health[entity] >= belowHealth) continue;
        drawBody(context, 'plaster', { x: at.x + x, y: at.y + y }, {});
      }
    },
    soundOnAppearing: sounds.growl,
    beatenPicture: 'ogre-beaten',
    gameOver: { text: 'Flattened by an ogre', picture: 'ogre' },
  },
} satisfies EnemyViews;
