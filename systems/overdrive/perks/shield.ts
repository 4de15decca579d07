import { raiseShield } from '../hearts.ts';
import { definePerk, perksOf } from '../perk.ts';

/** Few runs get past this stage, so the perk's text leaves out a renewal that comes later. */
const FAR_STAGE = 8;

function describe(everyStages: number): string {
  if (everyStages === 1) return 'Takes a hit in every stage';
  return everyStages > FAR_STAGE
    ? 'Takes one hit'
    : `Takes a hit. Back every ${everyStages} stages`;
}

export const shield = definePerk<{ shield: { everyStages: number } }>({
  id: 'shield',
  name: 'Shield',
  text: ({ rules }) => describe(rules.shield.everyStages),
  isRenewable: true,
  priority: 1,
  on: {
    perkTaken(world, player, level, { amount: perkIndex }) {
      if (perksOf(world)[perkIndex].id === 'shield') raiseShield(world, player, level);
    },
    stageBegan(world, player, level, { amount: stage }) {
      if (stage % world.rules.shield.everyStages === 0) raiseShield(world, player, level);
    },
  },
});
