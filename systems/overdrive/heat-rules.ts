/** What heat changes, with the values at heat 0. */
export const NO_HEAT = {
  /** Multiplies a game's share of elite enemies. */
  eliteRate: 0,
  /** Multiplies how often rocks and weather come, and how often fighters and bosses attack. */
  hazardRate: 1,
  shotSpeed: 1,
  rechargeRate: 1,
  bossHealth: 1,
  hasExtraBossMove: false,
  givesHearts: true,
  gatesFewer: 0,
  heartsFewer: 0,
  pointsFactor: 1,
};

export type Heat = typeof NO_HEAT;

/** Each level of heat adds this percentage to the points. */
export const PERCENT_PER_HEAT = 10;

export interface HeatRule {
  readonly name: string;
  readonly text: string;
  readonly changes: Partial<Heat>;
}

/** Heat 1 has the first of these, heat 2 the first two, and so on. Menus import this list too. */
// oxfmt-ignore
export const HEAT_RULES: readonly HeatRule[] = [
  { name: 'Elites', text: 'Crowned enemies shoot more, and shrug off blasts and sparks', changes: { eliteRate: 1 } },
  { name: 'Rush', text: 'Trouble comes more often', changes: { hazardRate: 1.25 } },
  { name: 'New tricks', text: 'Every boss has an extra move', changes: { hasExtraBossMove: true } },
  { name: 'Quick shots', text: 'Enemy shots fly faster', changes: { shotSpeed: 1.15 } },
  { name: 'No gifts', text: 'No hearts are left for you to find', changes: { givesHearts: false } },
  { name: 'Narrow way', text: 'An offer has two gates, not three', changes: { gatesFewer: 1 } },
  { name: 'Thick hides', text: 'Bosses take more hits', changes: { bossHealth: 1.5 } },
  { name: 'Royal guard', text: 'Twice as many enemies are elite', changes: { eliteRate: 2 } },
  { name: 'Thin air', text: 'You recharge more slowly', changes: { rechargeRate: 0.7 } },
  { name: 'Fragile', text: 'You start with one heart fewer', changes: { heartsFewer: 1 } },
];
