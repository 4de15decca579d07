import { type Entity } from '#engine';
import { mostCharges } from '#systems/overdrive/charge';
import { attractionRange } from '#systems/overdrive/loot';
import { perkLevel } from '#systems/overdrive/perk';
import { ahead, isMotionReduced, type Vector } from '#view';
import { Depth, drawMagnetField, drawStrip } from '#view/overdrive/draw-context';
import type { DrawContext } from './drawers/helpers.ts';

/** The rocket on this frame. `path` holds its recent positions, newest first. */
export interface RocketState {
  readonly player: Entity;
  readonly at: Vector;
  readonly heading: number;
  readonly scale: number;
  readonly isMoving: boolean;
  readonly charges: number;
  readonly path: readonly Vector[];
}

type DrawPerk = (context: DrawContext, rocket: RocketState, level: number) => void;

const PERK_DRAWERS: Readonly<Partial<Record<string, DrawPerk>>> = {
  magnet(context, { player, at }) {
    drawMagnetField(
      context,
      at,
      attractionRange(context.world, player, context.world.rules.attraction),
    );
  },

  /** The score chain lasts longer: the rocket leaves a trail while it has a chain. */
  afterglow({ sprites, world }, { path }) {
    if (world.stats.chain < 2) return;
    path.forEach(({ x, y }, age) => {
      const alpha = 1 - age / path.length;
      const scale = 0.6 + 1.2 * alpha;
      sprites.draw('afterglow', x, y, { scale, alpha, depth: Depth.trail });
    });
  },

  recharge({ sprites, world, tick }, { player, at, charges }) {
    const isCharging = charges < mostCharges(world, player);
    const rotation = isCharging && !isMotionReduced() ? tick * 0.08 : 0;
    const alpha = isCharging ? 0.9 : 0.3;
    sprites.draw('dynamo', at.x, at.y, { rotation, alpha, depth: Depth.playerMarks });
  },

  /** The dash is longer: a mark shows where it would end. */
  reach({ sprites, world }, { at, heading, charges }, level) {
    if (charges < 1) return;
    const { speed, ticks, reachTicks } = world.rules.dash;
    const reach = speed * (ticks + reachTicks * level);
    const { x, y } = ahead(at, heading, reach - sprites.widthOf('reach-mark') / 2);
    sprites.draw('reach-mark', x, y, { rotation: heading, alpha: 0.7, depth: Depth.trail });
  },

  /** The rocket is faster: it gets extra jets. */
  booster(context, { at, heading, scale, isMoving }, level) {
    const length = isMoving ? 50 + 20 * level : 26;
    const from = ahead(at, heading, -length - 24 * scale);
    drawStrip(context, 'jets', from, heading, length, {
      scaleY: 1.2 * scale,
      depth: Depth.playerMarks,
    });
  },

  slim({ sprites }, { at, heading }) {
    sprites.draw('slim-marks', at.x, at.y, { rotation: heading, depth: Depth.playerMarks });
  },
};

/** Draws a mark near the rocket for each held perk that would otherwise be invisible. */
export function drawPerkEffects(context: DrawContext, rocket: RocketState): void {
  for (const { id: perk } of context.world.rules.perks) {
    const level = perkLevel(context.world, rocket.player, perk);
    if (level > 0) PERK_DRAWERS[perk]?.(context, rocket, level);
  }
}
