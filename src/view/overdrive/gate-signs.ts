import type { Entity } from '#engine';
import { previewPick } from '#systems/overdrive/evolution';
import type { Perk } from '#systems/overdrive/perk';
import type { OverdriveWorld } from '#systems/overdrive/rules';
import { perkPictureUrl } from './perk-pictures.ts';
import { describePerk } from './perks.ts';
import type { Sign } from './signs.ts';

/** What a gate with this perk would give the player: the level, and any evolution that it builds. */
export function gateSignOf(world: OverdriveWorld, player: Entity, perk: Perk): Sign {
  const words = { name: perk.name, text: describePerk(world, perk) };
  // Without evolutions, a level leads nowhere.
  if (world.rules.evolutions.length === 0) return words;
  const { level, completes, leadsTo } = previewPick(world, player, perk);
  const evolution = completes ?? leadsTo;
  return {
    ...words,
    tag: ['Once', 'New'].at(level) ?? `Level ${level}`,
    tone: completes ? 'evolves' : level > 1 ? 'raises' : undefined,
    footer: evolution && {
      text: `${completes ? 'Makes' : 'Toward'} ${evolution.name}`,
      icon: perkPictureUrl(evolution.id),
    },
  };
}
