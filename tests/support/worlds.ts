import { World } from '../../src/engine/world.ts';

/** A world of no game, for testing the engine or one system alone. */
export const emptyWorld = (capacity = 256, seed = 0) => new World(seed, {}, { score: 0 }, capacity);
