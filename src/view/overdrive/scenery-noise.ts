import type { World } from '#engine';
import type { StageDeck } from '#systems/overdrive/stage-deck';
import { noise } from '#view';

/** Gives a number from 0 to 1 for each `salt`, which is the same all through a run. */
export type Noise = (salt: number) => number;

/** The noise that varies a run's scenery, if its stages are dealt. Fixed stages keep a fixed look. */
export function sceneryNoiseOf(world: World): Noise | undefined {
  const { stageOrder } = world.rules as StageDeck;
  if (stageOrder.every((slot) => typeof slot === 'string')) return undefined;
  return (salt) => noise(world.seed, salt);
}
