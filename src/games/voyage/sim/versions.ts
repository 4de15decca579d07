import { defineVoyages } from './game.ts';
import { versions as assaults } from './v2/assault.ts';
import { versions as crossings } from './v2/crossing.ts';

// `defineVoyages` has the first leg, the climb, built in, and takes each version of the later two.
export const [v1, v2] = defineVoyages([() => crossings, () => assaults]);
export { voyageEvents as events } from './rules.ts';
export const placeOnHome = 7;
