import type { World } from '#engine';
import type { RunSummary } from '#view';
import type { ByKind, EnemyView } from '#view/overdrive/enemy-views';
import { gameOverSummary, victoryOver } from '#view/overdrive/summary';
import { enemies } from './drawers/index.ts';
import { pictures } from './pictures.ts';
import { pilotPicture } from './pilots.ts';

/** No enemy causes a fall, so the rules record the pilot's own kind, `player`, as the cause. */
export function causesOf(world: World): ByKind<Pick<EnemyView, 'gameOver'>> {
  const picture = pilotPicture(world, world.player, 'dizzy');
  return { ...enemies, player: { gameOver: { text: 'Fell off the page', picture } } };
}

export function summaryOf(world: World): RunSummary {
  const summary = gameOverSummary(world, causesOf(world), pictures);
  return world.stats.won ? { ...summary, ...victoryOver('The Ink Kraken') } : summary;
}
