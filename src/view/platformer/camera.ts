import { CameraRise } from '#components/platformer';
import type { Options, World } from '#engine';
import type { Size } from '#view';

export type ClimbWorld = World<
  { view: Size; player: Size },
  Options,
  { score: number; cameraY: number }
>;

/** The world's y at the top of the view, `alpha` of the way through the camera's last move. */
export function cameraYAt(world: ClimbWorld, alpha: number): number {
  return world.stats.cameraY + world.resource(CameraRise).pixels * (1 - alpha);
}
