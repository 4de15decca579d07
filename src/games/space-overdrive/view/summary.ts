import type { World } from '#engine';
import { pictureUrl, svgNamed, type RunSummary } from '#view';
import { gameOverSummary, victoryOver } from '#view/overdrive/summary';
import { enemies } from './drawers/index.ts';

const icons = import.meta.glob<string>(
  ['#assets/space-overdrive/icons/*.svg', '#assets/space-3d/icons/*.svg'],
  { query: '?raw', import: 'default', eager: true },
);

/** The cause for enemies that never come near, and so can hit the ship only in an edited run. */
const RAMMED = { text: 'Flew into the enemy', picture: 'lancer' };

export function summaryOf(world: World): RunSummary {
  const summary = gameOverSummary(world, enemies, icons, RAMMED);
  if (!world.stats.won) return summary;
  return {
    ...summary,
    ...victoryOver('The mothership', pictureUrl(svgNamed(icons, 'medal'))),
    reached: `All ${world.stats.stage} stages`,
  };
}
