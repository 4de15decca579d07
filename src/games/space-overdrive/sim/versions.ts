export { spaceOverdrive as v1 } from './game.ts';
export { spaceOverdriveV2 as v2 } from './v2/game.ts';
export { spaceOverdriveEvents as events } from './rules.ts';
export const placeOnHome = 6;
