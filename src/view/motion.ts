import { clamp, Position, Previous, scramble, type Entity, type World } from '#engine';

/** A position in the world. In a 2D game, z is 0. */
export interface Point {
  x: number;
  y: number;
  z: number;
}

/** Where to draw an entity: `alpha` of the way through its last move. */
export function interpolate(world: World, entity: Entity, alpha: number): Point {
  const from = world.store(Previous);
  const to = world.store(Position);
  return {
    x: mix(from.x[entity], to.x[entity], alpha),
    y: mix(from.y[entity], to.y[entity], alpha),
    z: mix(from.z[entity], to.z[entity], alpha),
  };
}

export function mix(from: number, to: number, amount: number): number {
  return from + (to - from) * amount;
}

/** Smoothstep: rises from 0 to 1 as `value` goes from `from` to `to`, in either direction. */
export function ramp(value: number, from: number, to: number): number {
  const share = clamp((value - from) / (to - from), 0, 1);
  return share * share * (3 - 2 * share);
}

/** Keeps `value` between 0 and `size`, by wrapping round. */
export function wrap(value: number, size: number): number {
  return value - Math.floor(value / size) * size;
}

/** The same angle in radians, between -π and π. */
export const wrapAngle = (angle: number): number => Math.atan2(Math.sin(angle), Math.cos(angle));

/** Eases `value` toward `target` at any frame rate. The gap shrinks e-fold `rate` times a second. */
export function ease(value: number, target: number, rate: number, elapsed: number): number {
  return mix(target, value, Math.exp(-rate * elapsed));
}

/** A pseudo-random number from 0 to 1 that is always the same for the same arguments. */
export function noise(id: number, salt: number): number {
  return (scramble(scramble(id) + salt * 0x9e3779b9) >>> 0) / 0x1_0000_0000;
}

let isReduced = false;

/** With reduced motion the camera holds steady and the scenery calms down. The rules are the same. */
export function isMotionReduced(): boolean {
  return isReduced;
}

let showsFlashes = true;

/** With flashes off, sudden bright light is left out or dimmed. */
export const areFlashesOn = (): boolean => showsFlashes;

export function allowFlashes(allow: boolean): void {
  showsFlashes = allow;
}

export function reduceMotion(reduce: boolean): void {
  isReduced = reduce;
}

/** A camera shake that dies away. */
export class Shake {
  x = 0;
  y = 0;
  strength = 0;

  /** Shakes the camera by `strength`, in the view's units, unless it is already shaking harder. */
  kick(strength: number): void {
    if (!isMotionReduced()) this.strength = Math.max(this.strength, strength);
  }

  update(elapsed: number, time: number): void {
    this.strength = ease(this.strength, 0, 7, elapsed);
    this.x = Math.sin(time * 71) * this.strength;
    this.y = Math.cos(time * 53) * this.strength;
  }
}

/** The point `distance` away from `at`, in the direction `angle` (in radians). */
export function ahead(at: Omit<Point, 'z'>, angle: number, distance: number): Omit<Point, 'z'> {
  return { x: at.x + Math.cos(angle) * distance, y: at.y + Math.sin(angle) * distance };
}
