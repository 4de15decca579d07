import type { World } from '#engine';
import { rocketPicture } from '#games/asteroids-overdrive/view/rockets';
import type { Pose, Vector } from '#view';
import { sideOfSeat } from '#view/seat-badges';
import type { CutsceneCanvas } from './cutscene-canvas.ts';

// What the cutscenes between legs share: deep space, and Asteroids Overdrive's rocket.

export const DEEP_SPACE = ['#050718', '#0c1548', '#23237a'];
/** The rocket's size, in the canvas's `unit`s. */
export const ROCKET_SCALE = 1.5;

/** Where a seat's rocket flies: in the middle, or for two, side by side. `share` is how far apart. */
export function placeInFormation(
  canvas: CutsceneCanvas,
  world: World,
  seat: number,
  share = 1,
): Vector {
  const { middle, unit } = canvas;
  return { x: middle.x + 70 * unit * share * sideOfSeat(world, seat), y: middle.y };
}

/** Draws a seat's rocket with its flame (blaze.svg). */
export function drawRocket(
  canvas: CutsceneCanvas,
  world: World,
  seat: number,
  at: Vector,
  pose: Pose,
  time: number,
): void {
  const { scale = 1, rotation = 0, alpha } = pose;
  const nozzle = 29 * scale; // from the rocket's centre
  const tail = { x: at.x - Math.sin(rotation) * nozzle, y: at.y + Math.cos(rotation) * nozzle };
  const scaleY = scale * (0.75 + 0.08 * Math.sin(time * 40));
  canvas.draw('blaze', tail, { scale: 0.4 * scale, scaleY, rotation, alpha, originY: 0 });
  canvas.draw(rocketPicture(world, world.players[seat]), at, { scale, rotation, alpha });
}
