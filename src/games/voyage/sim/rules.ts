import { seconds, type World } from '#engine';

/**
 * What the Voyage adds to the rules of its three legs: the climb (Doodle Jump Overdrive), the
 * crossing (Asteroids Overdrive) and the assault (Space Game Overdrive). Times are in ticks.
 */
export const voyageRules = {
  /** The stage that each leg starts with. */
  firstStages: { climb: 1, crossing: 3, assault: 6 },
  /** Multiplies the first two legs' points, so that each leg gives a similar share of the score. */
  pointsFactors: { climb: 7, crossing: 4 },
  /** The animation between two legs: `departure` ends the first leg, and `arrival` starts the next. */
  toCrossingTicks: { departure: seconds(2.5), arrival: seconds(0.45) },
  toAssaultTicks: { departure: seconds(1.1), arrival: seconds(1.8) },
  /** At the start of a later leg, nothing can harm the player for this long. */
  safeTicks: seconds(2),
  /** Points for the last boss and for each heart left. They are high so that a win stands out. */
  victoryPoints: { bossDown: 4000, heartKept: 1000 },
  /** The length of the closing scene after a win. */
  endingTicks: seconds(6),
  /** A cage on the climb holds an animal, which joins the player as a wingman. */
  cage: { radius: 26, points: 60 },
  /** Stars from the climb become spare dashes in the crossing. */
  stars: { countsAs: { star: 1, bigStar: 3 }, starsPerDash: 8, mostDashes: 6 },
  /** Gems from the crossing upgrade the assault's gun: 100 to the second tier, and 130 to the third. */
  gems: { countsAs: { gem: 1, nugget: 3 }, gemsForGunTiers: [100, 130] },
};

export const voyageEvents = ['departed', 'arrived', 'wayTaken'] as const;

/** The world of any leg. */
export type LegWorld = World<{ readonly voyage: typeof voyageRules }>;
