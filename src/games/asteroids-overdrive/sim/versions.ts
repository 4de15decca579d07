export { asteroidsOverdrive as v1 } from './game.ts';
export { asteroidsOverdriveV2 as v2 } from './v2/game.ts';
export { asteroidsOverdriveEvents as events } from './rules.ts';
export const placeOnHome = 4;
