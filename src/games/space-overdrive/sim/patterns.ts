import { cosTurns, sinTurns } from '#engine';

// Arrangements of bolts, fighters and boss pieces.

export type Spot = readonly [x: number, y: number];

type RowSpec = { count: number; stepX?: number; stepY?: number };

export const CENTRE_ONLY: readonly Spot[] = [[0, 0]];

/** `count` spots in a straight line through the middle, each a step from the last. */
export function row({ count, stepX = 0, stepY = 0 }: RowSpec): Spot[] {
  const middle = (count - 1) / 2;
  return Array.from({ length: count }, (_, i) => [(i - middle) * stepX, (i - middle) * stepY]);
}

export const circle = ({ count, radius }: { count: number; radius: number }): Spot[] =>
  Array.from({ length: count }, (_, i) => [
    radius * sinTurns(i / count),
    radius * cosTurns(i / count),
  ]);

/** Nine bolts in a square, too close together to fly between. */
export const SQUARE_OF_NINE: readonly Spot[] = row({ count: 3, stepX: 2.1 }).flatMap(([x]) =>
  row({ count: 3, stepY: 2.1 }).map(([, y]): Spot => [x, y]),
);

/** Each spot, and its mirror image on the left. */
export const bothSides = (...spots: Spot[]): Spot[] =>
  spots.flatMap(([x, y]): Spot[] => [
    [-x, y],
    [x, y],
  ]);
