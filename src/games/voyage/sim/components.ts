import { byte, defineComponent, float } from '#engine';

/** The stars and gems that the player has gathered, which become rewards in a later leg. */
export const Cargo = defineComponent('Cargo', { stars: float(), gems: float() });

/** The top of the climb. */
export const LaunchPad = defineComponent('LaunchPad', {});

/** The ways taken at the forks, as a digit for each leg: 0 not chosen, 1 the safer, 2 the richer. */
export const Route = defineComponent('Route', { digits: float() });

/** One side of a fork. Steering into it takes this `way`: 1 the safer, or 2 the richer. */
export const Signpost = defineComponent('Signpost', { way: byte(1) }, ['way']);
