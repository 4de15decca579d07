import type { World } from '#engine';
import type { RunSummary } from '#view';
import { gameOverSummary, victoryOver } from '#view/overdrive/summary';
import { enemies } from './drawers/index.ts';
import { pictures } from './pictures.ts';

/** No enemy causes a fall, so the rules record the fox's own kind, `player`, as the cause. */
const FALL = { text: 'Fell off the page', picture: 'fox-dizzy' };

export const causes = { ...enemies, player: { gameOver: FALL } };

export function summaryOf(world: World): RunSummary {
  const summary = gameOverSummary(world, causes, pictures);
  return world.stats.won ? { ...summary, ...victoryOver('The Ink Kraken') } : summary;
}
