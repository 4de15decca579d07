import type { Modifiers, PilotRules } from '#systems/overdrive/perk';
import { PILOTS, type PilotId } from '#systems/overdrive/pilots';

/** In the tower speed saves most falls, and a boss needs every acorn, so two trades are smaller. */
const MILDER: Partial<Record<PilotId, Modifiers>> = {
  rabbit: { speed: (speed) => speed * 1.08 },
  owl: { rechargeRate: (rate) => rate * 0.92 },
};

export const pilots: readonly PilotRules[] = PILOTS.map((pilot) => ({
  ...pilot,
  modifiers: { ...pilot.modifiers, ...MILDER[pilot.id] },
}));
