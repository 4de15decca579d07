/** A box in the world. An axis without limits runs from -Infinity to Infinity. */
export interface Area {
  readonly minX: number;
  readonly maxX: number;
  readonly minY: number;
  readonly maxY: number;
  readonly minZ?: number;
  readonly maxZ?: number;
}

export const EVERYWHERE: Area = {
  minX: -Infinity,
  maxX: Infinity,
  minY: -Infinity,
  maxY: Infinity,
};
