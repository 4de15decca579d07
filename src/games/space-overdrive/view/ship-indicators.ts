import { Shield } from '#components/index';
import { chargesOf, mostCharges } from '#systems/overdrive/charge';
import { ramp } from '#view';
import { offset } from '#view/space-3d/painter';
import { CYAN, GREY } from '#view/space-3d/palette';
import { Roll } from '../sim/components.ts';
import { MINT, SEAT_COLOURS } from './colours.ts';
import type { DrawContext } from './drawers/context.ts';

/** How far through a barrel roll the ship is, from 0 to 1. Between rolls, this is 1. */
function rollShare({ world, ship, tick }: DrawContext): number {
  const ticksLeft = world.store(Roll).endsAt[ship] - 1 - tick;
  return Math.min(1, 1 - ticksLeft / world.rules.roll.ticks);
}

/** The roll's angle in radians. A roll starts at full speed, so that it feels immediate. */
export function rollAngleOf(context: DrawContext): number {
  const { world, ship } = context;
  return -world.store(Roll).side[ship] * 2 * Math.PI * (1 - (1 - rollShare(context)) ** 2);
}

/** Draws the roll's protective bubble, a dot for each roll that is ready, the shield, and a seat's wing lights. */
export function drawShipIndicators(context: DrawContext): void {
  const { world, painter, ship, shipPosition } = context;
  const { rules } = world;
  const share = rollShare(context);
  if (share < 1) {
    const radius = rules.ship.deflectRadius;
    const strength = ramp(share, 1, 0.8);
    painter.glow('bubble', shipPosition, radius, MINT, 0.6 * strength);
    for (const z of [0, 1]) {
      const turn = 1.5 * rollAngleOf(context) + z;
      const size = radius * (1.2 - 0.2 * z);
      painter.glow('sight', offset(shipPosition, 0, 0, z), size, MINT, strength, turn);
    }
  }
  const maxCharges = mostCharges(world, ship);
  for (let i = 0; i < maxCharges; i++) {
    const charge = Math.min(1, chargesOf(world, ship) - i);
    const at = offset(shipPosition, 0.4 * (i - (maxCharges - 1) / 2), -0.75, 1);
    painter.glow('sight', at, 0.2, charge >= 1 ? MINT : GREY, 0.9);
    if (charge > 0) painter.glow('dot', at, 0.13 * charge, charge >= 1 ? MINT : GREY);
  }
  for (const side of world.playerCount > 1 ? [-1, 1] : []) {
    const angle = rollAngleOf(context);
    const tip = offset(
      shipPosition,
      1.05 * side * Math.cos(angle),
      1.05 * side * Math.sin(angle),
      0.6,
    );
    painter.glow('dot', tip, 0.6, SEAT_COLOURS[world.seatOf(ship) ?? 0]);
  }
  if (world.store(Shield).hitsLeft[ship] > 0) painter.glow('bubble', shipPosition, 1.55, CYAN, 0.3);
}
