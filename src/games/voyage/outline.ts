import { towerOutline } from '../jump-overdrive/outline.ts';

/** What the menus know of the game before its rules are fetched. It starts with the tower's controls. */
export const voyageOutline = { ...towerOutline, id: 'voyage' };
