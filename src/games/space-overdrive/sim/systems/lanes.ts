/**
 * Shots fan out from the field's centre along lines called "lanes", so that distant targets can
 * spread over the screen. In each unit flown, x and y grow by this share of their starting values.
 */
export const LANE_SPREAD = 0.02;

/** The factor that turns an x or y in the ship's plane into that of the same lane at `z`. */
export function laneScale(z: number): number {
  return 1 - LANE_SPREAD * Math.min(z, 0);
}
