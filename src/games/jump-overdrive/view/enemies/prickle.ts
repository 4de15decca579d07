import sounds from '#assets/jump-overdrive/sounds.json';
import { stretched, sway, type EnemyViews } from '../drawers/helpers.ts';
import { drawMonster, hovering } from '../drawers/monsters.ts';

/** A spiked monster that hovers in one place. */
export default {
  prickle: {
    draw(context, entity, at) {
      const pose = stretched(0.06 * sway(context, entity, 0.1));
      drawMonster(context, 'prickle', hovering(context, entity, at), pose);
    },
    soundOnAppearing: sounds.growl,
    beatenPicture: 'prickle-beaten',
    gameOver: { text: 'Spiked by a prickle', picture: 'prickle' },
  },
} satisfies EnemyViews;
