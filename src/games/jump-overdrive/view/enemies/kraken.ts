import sounds from '#assets/jump-overdrive/sounds.json';
import { Orbit } from '#components/index';
import { Boss, BossPiece, RectangleShape } from '#components/overdrive';
import { defineQuery, type Entity } from '#engine';
import { isMotionReduced, type Vector } from '#view';
import { Depth, drawStrip, isWeakPointOpen, windUpProgress } from '#view/overdrive/draw-context';
import { drawTargetRing, moodOf } from '../drawers/bosses.ts';
import { drawColumn, drawWarning } from '../drawers/columns.ts';
import { recoil, shotDrawer, stretched, sway } from '../drawers/helpers.ts';
import type { DrawContext, EnemyViews } from '../drawers/helpers.ts';

const PIECES = defineQuery(BossPiece);
const MOUTHS = {
  calm: 'kraken-grin',
  winding: 'kraken-roar',
  alarmed: 'kraken-wince',
  beaten: 'kraken-beaten',
};
/** In pixels from the centre of the head, on the picture. */
const FACE = { picture: 10, eyeX: 24, eyeY: 46, mouth: 73, tentacles: 70 };
const TENTACLES = [-30, -11, 11, 30];
/** The half-width that the geyser's picture is drawn for. */
const GEYSER_HALF_WIDTH = 24;
const SQUEEZED = { text: 'Squeezed by the Ink Kraken', picture: 'kraken-claw' };
const SWALLOWED = { text: 'Swallowed by the Ink Kraken', picture: 'kraken-portrait' };

/** Joins a piece of an arm to the one before it, or to the head. Returns the way that it points. */
function drawLimb(context: DrawContext, entity: Entity, at: Vector): number {
  const { world, positionOf } = context;
  const { radius, offsetX, offsetY } = world.store(Orbit);
  const pieces = world.query(PIECES);
  const before = pieces[pieces.indexOf(entity) - 1];
  const isJoined =
    before && world.kindOf(before) === 'krakenArm' && radius[before] < radius[entity];
  const from = isJoined
    ? positionOf(before)
    : { x: at.x - offsetX[entity], y: at.y - offsetY[entity] };
  const [dx, dy] = [at.x - from.x, at.y - from.y];
  const angle = Math.atan2(dy, dx);
  drawStrip(context, 'kraken-limb', from, angle, Math.hypot(dx, dy), {
    depth: Depth.threat - 0.05,
  });
  return angle;
}

function drawTentacles(context: DrawContext, { x, y }: Vector, isLimp: boolean): void {
  const wave = isMotionReduced() || isLimp ? 0 : 0.25;
  TENTACLES.forEach((offset, i) =>
    context.sprites.draw('kraken-tentacle', x + offset, y + FACE.tentacles - Math.abs(offset) / 3, {
      scale: -0.8 * Math.sign(offset),
      scaleY: 0.8,
      rotation: -offset / 90 + wave * Math.sin(context.tick * 0.08 + 1.3 * i),
      originY: 0.1,
      // They are harmless, so they must not hide a platform.
      depth: Depth.trail,
    }),
  );
}

/** The last boss: a squid with an inkwell's lid on its head, and pen nibs for claws. */
export default {
  kraken: {
    draw(context, entity, at) {
      const { sprites, world } = context;
      const mood = moodOf(context, entity);
      const depth = Depth.threat;
      const x =
        at.x + (mood === 'beaten' && !isMotionReduced() ? 3 * sway(context, entity, 0.9) : 0);
      const breath = 0.025 * sway(context, entity, 0.07) + 0.3 * recoil(context, entity);
      drawTentacles(context, { x, y: at.y }, mood === 'beaten');
      sprites.draw('kraken', x, at.y + FACE.picture, { ...stretched(breath), depth });
      sprites.draw(MOUTHS[mood], x, at.y + FACE.mouth, { scale: 0.85, depth });
      // The eyes are entities, which cover these until they are broken.
      for (const side of [-1, 1]) {
        sprites.draw('kraken-eye-shut', x + side * FACE.eyeX, at.y + FACE.eyeY, { depth });
      }
      for (let phasesLost = 1; phasesLost < world.store(Boss).phase[entity]; phasesLost++) {
        sprites.draw('plaster', x + 66 * phasesLost - 99, at.y + 8, { depth });
      }
      if (mood === 'beaten' || !isWeakPointOpen(context, entity)) return;
      sprites.draw('core', x, at.y + 4, { scale: 1.6, depth });
      drawTargetRing(context, at, 'big-sights');
    },
    bossName: 'The Ink Kraken',
    escape: { picture: 'ink-bottle', scraps: 'blots' },
    sounds: { appeared: sounds.kraken, bossPhase: sounds.kraken, bossDown: sounds.splash },
    gameOver: SWALLOWED,
  },
  krakenArm: {
    draw(context, entity, at) {
      const angle = drawLimb(context, entity, at);
      // The barb is on the upper side of either arm.
      const rotation = Math.cos(angle) < 0 ? angle + Math.PI : angle;
      context.sprites.draw('kraken-arm', at.x, at.y, { rotation, depth: Depth.threat - 0.02 });
    },
    gameOver: SQUEEZED,
  },
  krakenClaw: {
    draw(context, entity, at) {
      const rotation = drawLimb(context, entity, at);
      const isOpen = isWeakPointOpen(context, entity);
      const pose = { ...stretched(recoil(context, entity)), rotation, depth: Depth.threat + 0.05 };
      context.sprites.draw(isOpen ? 'kraken-claw-open' : 'kraken-claw', at.x, at.y, pose);
      if (isOpen) drawTargetRing(context, at, 'sights');
    },
    gameOver: SQUEEZED,
  },
  krakenEye: {
    draw(context, entity, at) {
      const isOpen = isWeakPointOpen(context, entity);
      const facing = context.world.store(Orbit).offsetX[entity] < 0 ? 1 : -1;
      const pose = { ...stretched(recoil(context, entity), facing), depth: Depth.threat + 0.05 };
      context.sprites.draw(isOpen ? 'kraken-eye-open' : 'kraken-eye', at.x, at.y, pose);
      if (isOpen) drawTargetRing(context, at, 'sights');
    },
    gameOver: SWALLOWED,
  },
  inkDrop: {
    draw: shotDrawer('ink-drop'),
    sounds: { launched: sounds.inkDrop },
    gameOver: { text: 'Blotted by a drop of ink', picture: 'ink-drop' },
  },
  geyser: {
    draw(context, entity, { x }) {
      const { sprites, world, top } = context;
      const windUp = windUpProgress(context, entity);
      const scale = world.store(RectangleShape).halfWidth[entity] / GEYSER_HALF_WIDTH;
      if (windUp === undefined)
        drawColumn(context, 'geyser', x, { scale, depth: Depth.threat - 0.3 });
      else drawWarning(context, entity, x, windUp);
      // The ink wells up at the column's foot before it bursts.
      const bottom = Math.max(top + world.rules.view.height, context.paper.bottom);
      const splash = { scale: 0.5 + 0.6 * (windUp ?? 1), originY: 0.9, depth: Depth.threat - 0.2 };
      sprites.draw('geyser-splash', x, bottom, splash);
    },
    sounds: { launched: sounds.geyser },
    gameOver: { text: 'Caught in a geyser of ink', picture: 'geyser-splash' },
  },
} satisfies EnemyViews;
