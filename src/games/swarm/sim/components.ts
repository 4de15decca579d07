import { defineComponent, int } from '#engine';

/** Bounces off other bodies. `lastHitAt` is the tick of the latest bounce. */
export const Deflecting = defineComponent('Deflecting', { lastHitAt: int(-1000) });
