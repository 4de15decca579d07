export interface Tilt {
  readonly x: number;
  readonly y: number;
}

export const CENTRED: Tilt = { x: 0, y: 0 };
const DEAD_ZONE = 0.18;
/** Worn sticks and tired thumbs fall a little short of the rim. */
const FULL_AT = 0.92;
/** Finer steps than a thumb can hold would only swell the replay. */
const STEPS = 24;

/** Turns a raw stick into steering: nothing in the dead zone, then rising evenly to the rim. */
export function shapeStick(x: number, y: number): Tilt {
  const size = Math.hypot(x, y);
  if (!Number.isFinite(size) || size <= DEAD_ZONE) return CENTRED;
  const scale = Math.min(1, (size - DEAD_ZONE) / (FULL_AT - DEAD_ZONE)) / size;
  const step = (axis: number): number => Math.round(axis * scale * STEPS) / STEPS + 0;
  return { x: step(x), y: step(y) };
}
