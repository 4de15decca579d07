import { HEAT_RULES } from '#systems/overdrive/heat-rules';
import type { PerkRules } from '#systems/overdrive/perk';
import { PILOTS } from '#systems/overdrive/pilots';
import type { Builds } from '../builds.ts';

// The pictures are not inlined, so that Home downloads only the one that it shows.
const portraits = import.meta.glob<string>('#assets/overdrive/pilots/*.svg', {
  query: '?no-inline',
  import: 'default',
  eager: true,
});

export const pilotPictureUrl = (id: string): string =>
  portraits[`/assets/overdrive/pilots/${id}.svg`];

const builds: Builds = {
  pilots: PILOTS.map(({ id, name, text }) => ({ id, name, text, picture: pilotPictureUrl(id) })),
  heatRules: HEAT_RULES,
  catalogueOf: async (rules: PerkRules) => (await import('./catalogue.ts')).catalogueOf(rules),
};

/** What the manifests of all Overdrive games share. */
export const overdriveDefaults = {
  theme: 'overdrive',
  turnsOnPhones: true,
  ignoresHeldButtons: true,
  rankBy: ['score'],
  oneTopTenFrom: 2,
  remembers: ['stage', 'won'],
  extraColumns: ['stage'],
  builds,
} as const;
