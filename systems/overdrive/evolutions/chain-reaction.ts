import { burst } from '../breaking.ts';
import { defineEvolution } from '../evolution.ts';

export const chainReaction = defineEvolution<{ chainReaction: { radius: number } }>({
  id: 'chainReaction',
  name: 'Chain reaction',
  text: 'Whatever breaks explodes in turn',
  base: 'blast',
  partner: 'reach',
  // It reacts last, to all that the other perks have broken.
  priority: -1,
  on: {
    shattered: (world, _player, _level, event) =>
      burst(world, event, world.rules.chainReaction.radius),
  },
});
