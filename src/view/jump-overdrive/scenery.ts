import type { HintLook } from '../overdrive/hints.ts';

/** One for each row of the table of stages, as are the music's variations. */
export const STAGES = [
  { name: 'Sunny Meadow', paper: 'meadow' },
  { name: 'Thunder Alley', paper: 'storm' },
  { name: 'Lights Out', paper: 'night' },
  { name: 'Saucer Orbit', paper: 'orbit' },
  { name: 'Kite Hill', paper: 'meadow' },
  { name: 'Blackout', paper: 'storm' },
  { name: 'Moonwalk', paper: 'night' },
  { name: 'Solar Gale', paper: 'orbit' },
];

export const BOSS_NAMES = { ufo: 'Captain Blot' };

export const HINTS: Readonly<Record<string, HintLook>> = {
  steer: { control: 'steer', text: 'Steer' },
  shoot: { control: 'fire', text: 'Shoot upward', touchText: 'Tap Shoot to fire upward' },
  chain: { text: 'Land ever higher to build your chain', isLuck: true },
};
