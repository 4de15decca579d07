export interface StageView {
  /** Names the files `NAME-far.svg` and `NAME-near.svg` in the assets' `papers` folder. */
  readonly paper: string;
  /** Tints the paper, for a stage that reuses an earlier stage's paper. */
  readonly season?: 'sunset' | 'winter' | 'aurora' | 'flare';
  /** A variation in music.json. */
  readonly music: string;
}

/** By stage id. */
export const STAGES: Readonly<Record<string, StageView>> = {
  sunnyMeadow: { paper: 'meadow', music: 'Sunny Meadow' },
  thunderAlley: { paper: 'storm', music: 'Thunder Alley' },
  lightsOut: { paper: 'night', music: 'Lights Out' },
  saucerOrbit: { paper: 'orbit', music: 'Saucer Orbit' },
  kiteHill: { paper: 'meadow', season: 'sunset', music: 'Kite Hill' },
  blackout: { paper: 'storm', season: 'winter', music: 'Blackout' },
  moonwalk: { paper: 'night', season: 'aurora', music: 'Moonwalk' },
  solarGale: { paper: 'orbit', season: 'flare', music: 'Solar Gale' },
  inkwell: { paper: 'inkwell', music: 'The Inkwell' },
};
