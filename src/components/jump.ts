import { byte, defineComponent, float } from '../engine/component.ts';
import { defineResource } from '../engine/resource.ts';
import type { World } from '../engine/world.ts';

export type JumpStats = { score: number; cameraY: number };
export type JumpWorld = World<JumpStats>;

/** Steered sideways with momentum. Speeds are per tick, and their changes per tick squared. */
export const Momentum = defineComponent('Momentum', {
  acceleration: float(),
  friction: float(),
  topSpeed: float(),
});

export const Weight = defineComponent('Weight', { gravity: float() });

/** Can be landed on. With a `bounce` of 0 it breaks; if `fragile`, one landing is its last. */
export const Platform = defineComponent('Platform', { bounce: float(), fragile: byte() });

/** Rides on the entity that it is attached to, this far from its centre. */
export const Rider = defineComponent('Rider', { offsetX: float(), offsetY: float() });

/** How far the camera rose in the last tick. */
export const CameraRise = defineResource('CameraRise', () => ({ pixels: 0 }));
