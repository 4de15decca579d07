import type { World } from '#engine';
import type { RunSummary } from '#view';
import { gameOverSummary } from '#view/overdrive/summary';
import { enemies } from './drawers/index.ts';
import { pictures } from './pictures.ts';

/** No enemy causes a fall, so the rules record the fox's own kind, `player`, as the cause. */
const FALL = { text: 'Fell off the page', picture: 'fox-dizzy' };

export const causes = { ...enemies, player: { gameOver: FALL } };

export const summaryOf = (world: World): RunSummary => gameOverSummary(world, causes, pictures);
