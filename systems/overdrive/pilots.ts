import type { PilotRules } from './perk.ts';

/** Each pilot trades one thing for another. The first is the default. Menus import this list too. */
export const PILOTS = [
  {
    id: 'fox',
    name: 'Fox',
    text: 'Recharges quickly, but must go closer to loot',
    modifiers: { rechargeRate: (rate) => rate * 1.1, lootRange: (range) => range * 0.85 },
  },
  {
    id: 'rabbit',
    name: 'Rabbit',
    text: 'Moves faster, but scores a little less',
    modifiers: {
      speed: (speed) => speed * 1.15,
      points: (factor) => factor * 0.9,
    },
  },
  {
    id: 'owl',
    name: 'Owl',
    text: 'Brings a drone, but recharges slowly',
    modifiers: { wingmen: (count) => count + 1, rechargeRate: (rate) => rate * 0.8 },
  },
  {
    id: 'frog',
    name: 'Frog',
    text: 'Snaps up loot from afar, but is a bigger target',
    modifiers: { lootRange: (range) => range * 1.7, size: (radius) => radius * 1.2 },
  },
] as const satisfies readonly PilotRules[];

export type PilotId = (typeof PILOTS)[number]['id'];

export const DEFAULT_PILOT = PILOTS[0].id;

/** The animals that this pilot can free on a Voyage, in the order in which they are freed. */
export const animalsFreedBy = (pilot: string): PilotId[] =>
  PILOTS.map(({ id }) => id).filter((id) => id !== pilot);
