import { byte, defineComponent, float, int } from '#engine';

export { Box, Collider, defineShape, Group } from './shapes.ts';

/** Moves as the input says, at `speed` units per tick, and stops when there is no input. */
export const Steered = defineComponent('Steered', { speed: float() });

/** Belongs to the entity with the serial id `parent`. */
export const Attached = defineComponent('Attached', { parent: int() }, ['parent']);

/** Leaves by one side of the play area and comes back by the other. */
export const Wrapping = defineComponent('Wrapping', {});

/** Kept inside the play area. The margins are the least distance from its centre to an edge. */
export const Confined = defineComponent('Confined', { marginX: float(), marginY: float() });

/** Removed once its centre is more than `margin` outside the play area and not coming back. */
export const Passing = defineComponent('Passing', { margin: float() });

/** Removed at the end of the tick `endsAt`. */
export const Lifetime = defineComponent('Lifetime', { endsAt: int() }, ['endsAt']);

/** An item that the player collects by touching. */
export const Pickup = defineComponent('Pickup', {});

/** Harms the player on contact. `damage` matters in a game with health. */
export const Hazard = defineComponent('Hazard', { damage: float() });

/** The points so far, which `scoring` adds to. */
export const Score = defineComponent('Score', { points: float() });

/** How far the player has got, counted from 1. */
export const Level = defineComponent('Level', { number: float(1) });

/** Makes the spawner use its source at index `source` every `interval` ticks. 0 means never. */
export const SpawnTimer = defineComponent('SpawnTimer', {
  source: int(),
  interval: float(),
  waited: float(),
});

/** The y of the top of a view that scrolls. */
export const Camera = defineComponent('Camera', { y: float() });

/** Can't be harmed before the tick `until`. */
export const Safety = defineComponent('Safety', { until: int() });

/** Can be pulled by gravity wells. `by` is the serial id of the well that is pulling now, or 0. */
export const Pulled = defineComponent('Pulled', { by: int() });

/** Pulls a player who is within `gravityRadius`, at `pull` units per tick. */
export const GravityWell = defineComponent(
  'GravityWell',
  { gravityRadius: float(), pull: float() },
  ['gravityRadius', 'pull'],
);

/** Circles the entity's `Attached` parent. Angles are in turns, where 1 is 360°. */
export const Orbit = defineComponent('Orbit', {
  radius: float(),
  angle: float(),
  turnsPerTick: float(),
  /** The offset from the parent at the current `angle`. */
  offsetX: float(),
  offsetY: float(),
});

/** Absorbs hits. `hitsLeft` is how many more it can take. */
export const Shield = defineComponent('Shield', { hitsLeft: byte() });

/** The ticks that each timed power-up has left. */
export const PowerUps = defineComponent('PowerUps', {
  shieldTicks: float(),
  rapidFireTicks: float(),
  multiplierTicks: float(),
});
