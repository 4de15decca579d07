import type { Entity } from '#engine';
import { previewPick } from '#systems/overdrive/evolution';
import { perkOfGate } from '#systems/overdrive/gates';
import type { OverdriveWorld } from '#systems/overdrive/rules';
import { perkPictureUrl } from './perk-pictures.ts';
import { describePerk } from './perks.ts';
import type { Sign } from './signs.ts';

/** What a gate would give this player: its perk, the level, and any evolution that it builds. */
export function gateSignOf(world: OverdriveWorld, player: Entity, gate: Entity): Sign {
  const perk = perkOfGate(world, gate);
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
