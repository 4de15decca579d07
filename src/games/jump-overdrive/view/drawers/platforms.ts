import { Box } from '#components/index';
import { clamp, Identity, NEVER, type Entity } from '#engine';
import { mix, ramp, type Vector } from '#view';
import { Depth } from '#view/overdrive/draw-context';
import type { ByKind } from '#view/overdrive/enemy-views';
import { dip, PRESSED_SECONDS } from '#view/platformer/platforms';
import { Explosive, Lift, Redraw } from '../../sim/components.ts';
import { distanceToFox, PLATFORM_DEPTH, sway, type DrawContext, type Drawer } from './helpers.ts';

/** A platform's picture is this many pixels wider than the platform itself. */
const EXTRA_WIDTH = 14;
const TRACK_GAP = 22;
/** The alpha of a platform that is far from the fox in the dark. */
const DARKEST_ALPHA = 0.42;

function alphaAt(context: DrawContext, at: Vector): number {
  return mix(1, DARKEST_ALPHA, context.darkness * ramp(distanceToFox(context, at), 130, 260));
}

function drawPlatform(context: DrawContext, entity: Entity, at: Vector, picture: string): void {
  const { sprites, world } = context;
  const sag = dip(context.secondsSinceTouch(entity));
  const scale = (2 * world.store(Box).halfWidth[entity]) / (sprites.widthOf(picture) - EXTRA_WIDTH);
  sprites.draw(picture, at.x, at.y + 1.5 * sag, {
    scale: scale * (1 + sag / 60),
    scaleY: 1 - sag / 30,
    alpha: alphaAt(context, at),
    depth: PLATFORM_DEPTH,
  });
}

const platformDrawer =
  (picture: string): Drawer =>
  (context, entity, at) =>
    drawPlatform(context, entity, at, picture);

/** A spring or a trampoline. Its picture is drawn `lift` pixels above the entity. */
function bouncerDrawer(picture: string, lift: number): Drawer {
  return (context, entity, at) => {
    const isPressed = context.secondsSinceTouch(entity) < PRESSED_SECONDS;
    const pose = { alpha: alphaAt(context, at), depth: PLATFORM_DEPTH + 0.01 };
    context.sprites.draw(isPressed ? `${picture}-pressed` : picture, at.x, at.y - lift, pose);
  };
}

export const platformDrawers: ByKind<Drawer> = {
  floor({ sprites, world }, _entity, { x, y }) {
    sprites.draw('floor', x, y - world.rules.platform.height / 2, { depth: PLATFORM_DEPTH });
  },

  normalPlatform(context, entity, at) {
    const width = 2 * context.world.store(Box).halfWidth[entity];
    const picture = width > 95 ? 'normal-wide' : width < 60 ? 'normal-short' : 'normal';
    drawPlatform(context, entity, at, picture);
  },

  movingPlatform: platformDrawer('moving'),
  breakablePlatform: platformDrawer('breakable'),
  vanishingPlatform: platformDrawer('vanishing'),
  icePlatform: platformDrawer('ice'),
  cloudPlatform: platformDrawer('cloud'),
  spring: bouncerDrawer('spring', 6),
  trampoline: bouncerDrawer('trampoline', 3),

  risingPlatform(context, entity, at) {
    const { restY, topY } = context.world.store(Lift);
    const pose = { alpha: 0.8 * alphaAt(context, at), depth: Depth.field };
    for (let y = topY[entity]; y < restY[entity]; y += TRACK_GAP) {
      context.sprites.draw('track', at.x, y, pose);
    }
    drawPlatform(context, entity, at, 'lift');
  },

  explodingPlatform(context, entity, at) {
    const { sprites, world, tick } = context;
    if (world.store(Explosive).blastAt[entity] === NEVER) {
      return drawPlatform(context, entity, at, 'dynamite');
    }
    const x = at.x + 1.5 * sway(context, entity, 1.3);
    drawPlatform(context, entity, { x, y: at.y }, 'dynamite-lit');
    const spark = { rotation: tick * 0.4, scale: 1.6, depth: Depth.loot };
    sprites.draw('spark', x + world.store(Box).halfWidth[entity], at.y - 12, spark);
  },

  /** A platform that is being redrawn by a pencil. */
  sketch({ sprites, world, tick }, entity, { x, y }) {
    const bornAt = world.store(Identity).bornAt[entity];
    const progress = clamp((tick - bornAt) / (world.store(Redraw).at[entity] - bornAt), 0, 1);
    sprites.draw('sketch', x, y, { alpha: 0.3 + 0.7 * progress, depth: Depth.field });
    const pencil = { alpha: ramp(progress, 0.1, 0.25), depth: Depth.field };
    sprites.draw('pencil', x - 24 + 68 * progress, y - 14 + 6 * Math.sin(tick * 0.5), pencil);
  },
};
