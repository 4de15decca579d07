import { defineComponent, float, int } from '../engine/component.ts';
import { defineResource } from '../engine/resource.ts';
import type { World } from '../engine/world.ts';

export const POWER_UP_TIMERS = ['shieldTicks', 'rapidFireTicks', 'multiplierTicks'] as const;

export type SpaceStats = Record<
  'score' | 'level' | 'lives' | 'health' | (typeof POWER_UP_TIMERS)[number],
  number
>;
export type SpaceWorld = World<SpaceStats>;

export const Laser = defineComponent('Laser', {});

/** Outlasts lasers and crashes. */
export const Solid = defineComponent('Solid', {});

/** Within `gravityRadius` it draws the ship toward it at `pull` units per tick. */
export const GravityWell = defineComponent(
  'GravityWell',
  { gravityRadius: float(), pull: float() },
  ['gravityRadius', 'pull'],
);

/** Circles the entity that it is attached to. Angles are in whole turns. */
export const Orbit = defineComponent('Orbit', {
  radius: float(),
  angle: float(),
  turnsPerTick: float(),
  /** From its parent to it, at `angle`. */
  offsetX: float(),
  offsetY: float(),
});

/** Closes on the ship from side to side. `phase` is in whole turns. */
export const Weaver = defineComponent('Weaver', { phase: float() });

/** Fires at the ship. */
export const Gunner = defineComponent('Gunner', { ticksLoading: int() });

/** What the game knows of the player beyond the stats. */
export const Pilot = defineResource('Pilot', () => ({
  shots: 0,
  kills: 0,
  lastShotAt: -1_000_000,
  /** The first tick on which a respawned ship can be harmed again. */
  safeUntil: 0,
  /** The serial id of the planet that is pulling the ship, or 0. */
  pulledBy: 0,
}));
