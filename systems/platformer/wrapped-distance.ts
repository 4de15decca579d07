/** The shorter sideways distance in a world that wraps from side to side. Leftward is negative. */
export function wrappedDistance(distance: number, width: number): number {
  return distance - width * Math.round(distance / width);
}
