import { defineComponent, float } from '#engine';

/** The stars and gems that the player has gathered, which become rewards in a later leg. */
export const Cargo = defineComponent('Cargo', { stars: float(), gems: float() });

/** The top of the climb. */
export const LaunchPad = defineComponent('LaunchPad', {});
