import { defineComponent, int } from '../engine/component.ts';
import type { World } from '../engine/world.ts';

export type SwarmWorld = World<{ score: number }, { count: number }>;

/** Glances off what it touches. `lastHitAt` is the tick on which it last did. */
export const Deflecting = defineComponent('Deflecting', { lastHitAt: int(-1000) });
