export { jumpOverdrive as v1 } from './game.ts';
export { jumpOverdriveV2 as v2 } from './v2/game.ts';
export { jumpOverdriveEvents as events } from './rules.ts';
export const placeOnHome = 5;
