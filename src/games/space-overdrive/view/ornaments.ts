import { Shield } from '#components/index';
import { heldEvolutions } from '#systems/overdrive/evolution';
import { isRampaging } from '#systems/overdrive/perks/rampage';
import type { Entity } from '#engine';
import { isMotionReduced, noise, type Point } from '#view';
import type { ByKind } from '#view/overdrive/enemy-views';
import { TAU } from '#view/space-3d/geometry';
import { offset } from '#view/space-3d/painter';
import { CYAN, PALE_YELLOW, WHITE } from '#view/space-3d/palette';
import type { ShipView } from '#view/space-3d/ship';
import { GATE_COLOUR, GOLD } from './colours.ts';
import type { DrawContext } from './drawers/context.ts';
import { drawWhirl } from './drawers/weapons.ts';
import type { Pose } from './models/index.ts';

// What the ship wears for its build. Each ornament has a place of its own, clear of the line of fire.

/** From the ship to its thundercloud, where lightning starts. */
export const CLOUD_OFFSET = [-1.55, 1.3, 0] as const;

interface PlayerPose {
  readonly player: Entity;
  /** The point of the ship's own frame, which banks and rolls with it. */
  on(this: void, x: number, y: number, z: number): Point;
  readonly pose: Pose;
  /** How full the evolution's meter is, from 0 to 1. */
  readonly progress: number;
  /** In seconds. It stands still with reduced motion. */
  readonly time: number;
}

/** By evolution. The lightning fence and the scythes are entities, and so are always in view. */
export const ORNAMENTS: ByKind<(context: DrawContext, pose: PlayerPose) => void> = {
  vortex(context) {
    for (const x of [-2.3, 2.3])
      drawWhirl(context, offset(context.shipPosition, x, -0.2, 0), 1.1, 1);
  },

  storm({ models, shipPosition }, { time }) {
    const at = offset(shipPosition, ...CLOUD_OFFSET);
    models.draw('cloud', offset(at, 0, 0.06 * Math.sin(2 * time), 0), { scale: 0.85, alpha: 0.9 });
  },

  // A string of firecrackers hangs from wing to wing.
  chainReaction({ models, painter, shipPosition }, { on, time }) {
    let last = on(-1.2, 0, 0.7);
    for (let i = -3; i <= 3; i++) {
      const angle = 0.4 * i + 0.06 * Math.sin(3 * time - i);
      const along = (reach: number): Point =>
        offset(shipPosition, reach * Math.sin(angle), -reach * Math.cos(angle), 0.5);
      const at = along(2);
      painter.streak(last, at, 0.14, PALE_YELLOW);
      models.draw('firecracker', at, { scale: 1.9, roll: angle });
      painter.glow('flare', along(2.42), 0.7, PALE_YELLOW, 1, time + i);
      last = at;
    }
    painter.streak(last, on(1.2, 0, 0.7), 0.14, PALE_YELLOW);
  },

  // The scales light up one by one as the shield grows back.
  aegis({ world, models, shipPosition }, { player, progress, time }) {
    const grown = world.store(Shield).hitsLeft[player] > 0 ? 1 : progress;
    for (let i = 0; i < 8; i++) {
      const angle = (TAU * i) / 8 + 0.3 * time;
      const at = offset(shipPosition, 1.55 * Math.sin(angle), 1.55 * Math.cos(angle), 0);
      const isLit = i < Math.floor(8 * grown);
      models.draw('scale', at, {
        scale: isLit ? 1 : 0.65,
        roll: -angle,
        tint: isLit ? CYAN : 0x3f6bd0,
        alpha: 0.8,
      });
    }
  },

  midas({ models, painter, shipPosition }, { on, pose, time }) {
    models.draw('gilding', shipPosition, pose);
    for (let i = 0; i < 6; i++) {
      const age = (0.7 * time + i / 6) % 1;
      const at = on(2.4 * noise(i, 1) - 1.2, 0, 0.6 + 3 * age);
      painter.glow('flare', at, 0.45, GOLD, Math.sin(Math.PI * age));
    }
  },

  shootingStar({ models, painter }, { on, time }) {
    const at = on(0, -0.3, 3.6);
    painter.streak(at, on(0, 0, 0.8), 0.7, GATE_COLOUR);
    models.draw('star', at, { scale: 0.3, tint: PALE_YELLOW, roll: 2 * time });
  },

  gatling({ models }, { on, pose, time }) {
    for (const side of [-1, 1])
      models.draw('barrels', on(0.85 * side, -0.42, 0.5), {
        ...pose,
        scale: 1.45,
        roll: 4 * side * time,
      });
  },

  // The fan starts below the dots that count the rolls.
  starburst({ models, painter }, { on, time }) {
    for (let i = -2; i <= 2; i++) {
      const along = (reach: number): Point =>
        on(reach * Math.sin(0.4 * i), -reach * Math.cos(0.4 * i), 0.5);
      const tip = along(1.75);
      painter.streak(tip, along(1.1), 0.14, CYAN, 0.8);
      models.draw('star', tip, { scale: 0.2, roll: time, tint: CYAN });
      painter.glow('flare', tip, 0.5, 0xbff3ff, 1, 0.5 * time);
    }
  },

  // The wings are faint once the phoenix is spent.
  phoenix({ models, painter, shipPosition }, { on, pose, progress, time }) {
    const isReady = progress >= 1;
    const scale = [1, 1 + 0.15 * Math.sin(3 * time), 1] as const;
    models.draw('blaze', shipPosition, { ...pose, scale, alpha: isReady ? 0.85 : 0.25 });
    for (const side of isReady ? [-1, 1] : [])
      painter.glow('fire', on(1.6 * side, 0.3, 0.3), 0.8, GOLD, 0.5, side * time);
  },

  supernova({ models, painter, shipPosition }, { time }) {
    const at = offset(shipPosition, 1.6, 1.25, 0);
    painter.glow('halo', at, 0.75, GATE_COLOUR);
    painter.glow('flare', at, 1, WHITE, 1, 0.4 * time);
    painter.glow('dot', at, 0.24, WHITE);
    models.draw('hoop', at, { scale: 0.6, pitch: 1.1, yaw: 0.4, tint: GATE_COLOUR });
  },
};

/** Draws the ornament of each evolution that the player holds, and the horns of a rampage. */
export function drawOrnaments(context: DrawContext, player: Entity, ship: ShipView): void {
  const { world, models, painter, shipPosition } = context;
  const { pose, pointOn: on } = ship;
  const time = isMotionReduced() ? 0 : context.time;
  for (const { id, progress } of heldEvolutions(world, player))
    ORNAMENTS[id]?.(context, { player, on, pose, time, progress: progress?.(world, player) ?? 1 });
  if (!isRampaging(world, player)) return;
  models.draw('horns', shipPosition, pose);
  painter.glow('bubble', shipPosition, 2, GOLD, 0.8);
  for (let i = 0; i < 10; i++) {
    const [x, y] = [Math.sin((TAU * i) / 10 + time), Math.cos((TAU * i) / 10 + time)];
    painter.streak(
      offset(shipPosition, 1.9 * x, 1.9 * y, 0),
      offset(shipPosition, 2.9 * x, 2.9 * y, 1),
      0.3,
      GOLD,
    );
  }
}
