import { seconds } from '../../engine/maths.ts';

/** Distances are in units, times in ticks and speeds in units per tick. */
export const swarmRules = {
  count: { min: 1, max: 200_000, initial: 10_000 },
  radius: 4,
  topSpeed: 2,
  lifeTicks: seconds(10),
  /** The share of the field that the bodies cover, at every count. */
  coverage: 0.1,
  aspect: 16 / 9,
  /** Room for bodies spawned by hand. */
  spareCapacity: 1024,
};
