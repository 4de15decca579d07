import { Collider } from '#components/index';
import { ramp } from '#view';
import { blend } from '#view/space-3d/palette';
import type { Drawer, EnemyViews } from '../drawers/context.ts';
import { drawPane, halfSizeOf } from '../drawers/hazards.ts';
import { TRENCH } from '../models/scenery.ts';

const WALL_COLOUR = 0xe8501a;
const FAR_COLOUR = 0x50301c;
const IN_THE_WAY_COLOUR = 0xff1030;
/** Slats this far apart make a wall look solid without hiding what is behind it. */
const SLAT_GAP = 3;

/** A wall that touches the field's edge is drawn out to the trench's side, to show no way round. */
const drawWall: Drawer = (context, { at, growth }, entity) => {
  const { world, viewport, models, shipPosition } = context;
  const { maxX, maxY } = world.rules.field;
  // How far the ship's field and the trench reach from the middle, along each axis.
  const xLimits = [maxX, TRENCH.halfWidth];
  const yLimits = [maxY, TRENCH.halfHeight];
  const [across, up] = viewport.isTurned ? [yLimits, xLimits] : [xLimits, yLimits];
  const [halfWidth, halfHeight] = halfSizeOf(context, entity);
  const isShutter = world.kindOf(entity) === 'shutter';
  const extendToTrench = (side: number, [field, trench]: number[], isSliding: boolean): number =>
    Math.abs(side) > field + 1 && !isSliding ? Math.sign(side) * trench : side;
  const [left, right] = [at.x - halfWidth, at.x + halfWidth].map((x) =>
    extendToTrench(x, across, isShutter && !viewport.isTurned),
  );
  const [low, high] = [at.y - halfHeight, at.y + halfHeight].map((y) =>
    extendToTrench(y, up, isShutter && viewport.isTurned),
  );

  const clearance = world.store(Collider).radius[context.ship];
  const isInTheWay =
    Math.abs(shipPosition.x - at.x) < halfWidth + clearance &&
    Math.abs(shipPosition.y - at.y) < halfHeight + clearance;
  const nearness = ramp(at.z, -85, -30);
  const nearColour = isInTheWay && at.z > -55 ? IN_THE_WAY_COLOUR : WALL_COLOUR;
  const colour = blend(FAR_COLOUR, nearColour, 0.25 + 0.75 * nearness);
  const visibility = growth * ramp(at.z, 3, 0);
  const middle = { x: (left + right) / 2, y: (low + high) / 2, z: at.z };
  const halfSize = [(right - left) / 2, (high - low) / 2] as const;
  const [alpha, edge] = [0.24 * visibility, 0.17 * visibility];
  drawPane(context, middle, halfSize, { colour, alpha, edge });
  const slat = { scale: [halfSize[0], 0.04 * visibility, 0.04], tint: colour } as const;
  for (let y = Math.ceil(low / SLAT_GAP + 0.2) * SLAT_GAP; y < high - 0.6; y += SLAT_GAP) {
    models.draw('bar', { ...middle, y }, slat);
  }
};

export default {
  wall: { draw: drawWall, gameOver: { text: 'Flew into a wall', picture: 'wall' } },
  shutter: { draw: drawWall, gameOver: { text: 'Flew into a shutter', picture: 'wall' } },
} satisfies EnemyViews;
