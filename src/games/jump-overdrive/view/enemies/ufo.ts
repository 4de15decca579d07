import sounds from '#assets/jump-overdrive/sounds.json';
import { Boss, RectangleShape } from '#components/overdrive';
import { Depth, drawTether, isWeakPointOpen, windUpProgress } from '#view/overdrive/draw-context';
import { drawTargetRing, moodOf } from '../drawers/bosses.ts';
import { drawColumn, drawWarning } from '../drawers/columns.ts';
import {
  facingOf,
  recoil,
  shotDrawer,
  stretched,
  sway,
  type EnemyViews,
} from '../drawers/helpers.ts';

/** The half-width that the ray's picture is drawn for. */
const RAY_HALF_WIDTH = 26;
/** From the saucer's centre down to the hatch on its belly. */
const HATCH_OFFSET = 30;

/** A weak point on an arm. `tether` is the picture that joins it to the saucer. */
const armView = (picture: string, tether: string): EnemyViews[string] => ({
  draw(context, entity, at) {
    drawTether(context, entity, at, tether);
    const isOpen = isWeakPointOpen(context, entity);
    const pose = { ...stretched(recoil(context, entity)), depth: Depth.threat + 0.05 };
    context.sprites.draw(isOpen ? `${picture}-open` : picture, at.x, at.y, pose);
    if (isOpen) drawTargetRing(context, at, 'sights');
  },
  gameOver: { text: `Hit by the saucer's ${picture}`, picture: 'ufo' },
});

/** The boss, Captain Blot: a flying saucer with weak points on its arms and its belly. */
export default {
  ufo: {
    draw(context, entity, at) {
      const { sprites, world } = context;
      const mood = moodOf(context, entity);
      const isBeaten = mood === 'beaten';
      const rotation = isBeaten
        ? 0.3 * sway(context, entity, 0.22)
        : 0.04 * facingOf(context, entity) + 0.03 * sway(context, entity, 0.06);
      const pose = { ...stretched(0.6 * recoil(context, entity)), rotation, depth: Depth.threat };
      sprites.draw(mood === 'calm' ? 'ufo' : `ufo-${mood}`, at.x, at.y, pose);
      if (isBeaten) return;
      for (let phasesLost = 1; phasesLost < world.store(Boss).phase[entity]; phasesLost++) {
        sprites.draw('plaster', at.x + 72 * phasesLost - 110, at.y + 6, { depth: Depth.threat });
      }
      if (!isWeakPointOpen(context, entity)) return;
      sprites.draw('core', at.x, at.y + HATCH_OFFSET, { depth: Depth.threat });
      drawTargetRing(context, at, 'big-sights');
    },
    bossName: 'Captain Blot',
    escape: { picture: 'parachute', scraps: 'nuts' },
    gameOver: { text: 'Rammed by Captain Blot', picture: 'ufo' },
  },
  ufoPod: armView('pod', 'strut'),
  ufoGun: armView('gun', 'tether'),
  plasma: {
    draw: shotDrawer('plasma'),
    gameOver: { text: 'Shot by Captain Blot', picture: 'ufo' },
  },
  ray: {
    draw(context, entity, { x }) {
      const windUp = windUpProgress(context, entity);
      const scale = context.world.store(RectangleShape).halfWidth[entity] / RAY_HALF_WIDTH;
      if (windUp === undefined) drawColumn(context, 'ray', x, { scale, depth: Depth.threat - 0.3 });
      else drawWarning(context, entity, x, windUp);
      context.sprites.draw('gun', x, context.top + 10, { scale: 1.5, depth: Depth.threat - 0.2 });
    },
    sounds: { launched: sounds.ray },
    gameOver: { text: "Caught in Captain Blot's ray", picture: 'ufo' },
  },
} satisfies EnemyViews;
