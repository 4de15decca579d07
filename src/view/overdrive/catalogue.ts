import { EVOLVING_LEVEL } from '#systems/overdrive/evolution';
import type { Perk, PerkRules } from '#systems/overdrive/perk';
import type { Catalogue, Upgrade } from '../builds.ts';
import { perkIconUrl } from './perks.ts';

export const upgradeOf = (perk: Perk): Upgrade => ({
  id: perk.id,
  name: perk.name,
  icon: perkIconUrl(perk),
});

export function catalogueOf(rules: PerkRules): Catalogue {
  const perks = rules.perks.map(upgradeOf);
  const byId = Object.fromEntries(perks.map((perk) => [perk.id, perk]));
  const evolutions = rules.evolutions.map((evolution) => ({
    ...upgradeOf(evolution),
    // Words that depend on a run can't be had without one.
    text: typeof evolution.text === 'string' ? evolution.text : '',
    base: { ...byId[evolution.base], level: EVOLVING_LEVEL },
    partner: byId[evolution.partner],
  }));
  return { perks, evolutions };
}
