import { ArcadeError, quote, requireObject } from './errors.ts';

/** A box in the world. An axis without limits runs from -Infinity to Infinity. */
export interface Area {
  readonly minX: number;
  readonly maxX: number;
  readonly minY: number;
  readonly maxY: number;
  readonly minZ?: number;
  readonly maxZ?: number;
}

/** An area with no limits. */
export const EVERYWHERE: Area = {
  minX: -Infinity,
  maxX: Infinity,
  minY: -Infinity,
  maxY: Infinity,
};

export function requireArea(name: string, area: Area): void {
  requireObject(name, area);
  const bad = (['minX', 'maxX', 'minY', 'maxY'] as const).find(
    (key) => typeof area[key] !== 'number',
  );
  if (bad) throw new ArcadeError(`${name}'s ${bad} must be a number, not ${quote(area[bad])}.`);
}
