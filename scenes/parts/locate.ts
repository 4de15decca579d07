import type { Arcade } from '#app/arcade';
import type { Point } from '#view/motion';
import type { Vector } from '#view/viewport';

/** Where a point of the run's world is seen, from 0 to 1 across and down the play area. */
export function locate({ display, viewport }: Arcade, point: Point): Vector | undefined {
  const seen = display.view?.project ? display.view.project(point) : point;
  return seen && viewport.normalise(seen);
}
