import { defineComponent, float, int } from 'liftoff-arcade/engine';

export const Health = defineComponent('Health', { points: float() });

export const Lives = defineComponent('Lives', { count: float() });

export const Weapon = defineComponent('Weapon', { lastShotAt: int(-1_000_000) });

/** The run's totals, for its summary. */
export const Tally = defineComponent('Tally', { shots: int(), kills: int() });

/** The level that the score last earned. An edit in the workbench can set `Level` differently. */
export const EarnedLevel = defineComponent('EarnedLevel', { number: int(1) });

export const Laser = defineComponent('Laser', {});

/** Is not destroyed by a laser or a crash. */
export const Solid = defineComponent('Solid', {});

/** Weaves from side to side toward the ship. `phase` is in turns, where 1 is a full cycle. */
export const Weaver = defineComponent('Weaver', { phase: float() });

/** Fires at the ship. */
export const Gunner = defineComponent('Gunner', { ticksLoading: int() });
