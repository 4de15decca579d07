import type { World } from '#engine';
import { perkLevel, textOf, type Perk } from '#systems/overdrive/perk';

// The icons are not inlined, so that Home doesn't download them.
const icons = import.meta.glob<string>('#assets/overdrive/perks/*.svg', {
  query: '?no-inline',
  import: 'default',
  eager: true,
});

export const perkIconUrl = ({ id }: Perk): string => icons[`/assets/overdrive/perks/${id}.svg`];

/** Says what taking the perk would do, given the player's perks and this run's rules. */
export function describePerk(world: World, perk: Perk, player = world.player): string {
  const { id, levels, isRenewable } = perk;
  if (levels > 0 && perkLevel(world, player, id) >= levels && !isRenewable)
    return 'Already as strong as it gets';
  return textOf(world, player, perk);
}
