import { stringOf, type Entity } from '#engine';
import { ramp, type Pose, type Vector } from '#view';
import { Depth } from '#view/overdrive/draw-context';
import { Flight, Shoes } from '../sim/components.ts';
import type { JumpOverdriveWorld } from '../sim/rules.ts';
import type { DrawContext } from './drawers/helpers.ts';

/** How the fox is posed. The gear that the fox wears leans, squashes and flips with this pose. */
type FoxPose = Required<Pick<Pose, 'scale' | 'scaleY' | 'rotation'>> & { feet: Vector };

const BEHIND = Depth.player - 0.01;
const IN_FRONT = Depth.player + 0.01;
/** A jetpack's flames shrink over its last ticks, as a warning. */
const SPUTTER_TICKS = 30;

/** The gear that the fox is flying with, if any. */
export function gearOf(world: JumpOverdriveWorld, player: Entity): string | undefined {
  return world.has(player, Flight) ? stringOf(world.store(Flight).gear[player]) : undefined;
}

export function drawGear(
  { sprites, world, tick }: DrawContext,
  player: Entity,
  foxPose: FoxPose,
): void {
  const { feet, scale, scaleY, rotation } = foxPose;
  const [cos, sin] = [Math.cos(rotation), Math.sin(rotation)];
  /** Draws gear at an offset from the fox's feet, given for an upright fox that faces right. */
  function wear(picture: string, x: number, y: number, pose: Pose): void {
    const [dx, dy] = [x * scale, y * scaleY];
    sprites.draw(picture, feet.x + dx * cos - dy * sin, feet.y + dx * sin + dy * cos, {
      ...pose,
      rotation,
      scale: scale * (pose.scale ?? 1),
      scaleY: scaleY * (pose.scaleY ?? 1),
    });
  }

  if (world.has(player, Shoes)) wear('sneakers', 1, 0, { depth: IN_FRONT });
  switch (gearOf(world, player)) {
    case 'propeller':
      wear('cap', 3, -44, { depth: IN_FRONT });
      return wear('blades', 3, -56, { scale: 1.3 * Math.cos(tick * 0.7), depth: IN_FRONT });
    case 'balloon':
      return wear('balloon', 2, -84, { depth: BEHIND });
    case 'jetpack': {
      const fuel = ramp(world.store(Flight).landsAt[player] - tick, -10, SPUTTER_TICKS);
      for (const x of [-33, -21]) {
        const length = fuel * (1.3 + 0.2 * Math.sin(tick * 0.8 + x));
        wear('flame', x, -11, { scale: 0.9, scaleY: length, originY: 0.08, depth: 1 });
      }
      return wear('pack', -27, -25, { scale: 0.9, scaleY: 0.9, depth: IN_FRONT });
    }
  }
}
