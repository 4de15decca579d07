import { seconds, type World } from '#engine';

/** Distances are in units, times in ticks and speeds in units per tick. */
export const swarmRules = {
  radius: 4,
  topSpeed: 2,
  lifeTicks: seconds(10),
  /** The share of the field that the bodies cover, at every count. */
  coverage: 0.1,
  aspect: 16 / 9,
  /** Room for bodies spawned by hand. */
  spareCapacity: 1024,
};

export type SwarmRules = typeof swarmRules;

export type SwarmOptions = {
  /** The stress scene, `swarm`, only: its bodies, from 1 to 200,000. The default is 10,000. */
  count: number;
};

export type SwarmWorld = World<SwarmRules, SwarmOptions, { score: number }>;
