import type { World } from '#engine';
import type { RunSummary } from '#view';
import { gameOverSummary } from '#view/overdrive/summary';
import { enemies } from './drawers/index.ts';
import { pictures } from './pictures.ts';

export const summaryOf = (world: World): RunSummary => gameOverSummary(world, enemies, pictures);
