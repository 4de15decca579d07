import type { World } from '#engine';
import type { RunSummary } from '#view';
import { gameOverSummary, victoryOver } from '#view/overdrive/summary';
import { enemies } from './drawers/index.ts';
import { pictures } from './pictures.ts';

export function summaryOf(world: World): RunSummary {
  const summary = gameOverSummary(world, enemies, pictures);
  return world.stats.won ? { ...summary, ...victoryOver('The Pulsar') } : summary;
}
