import sounds from '#assets/jump-overdrive/sounds.json';
import { facingOf, stretched, sway, type EnemyViews } from '../drawers/helpers.ts';
import { drawMonster, drawWings, hovering } from '../drawers/monsters.ts';

/** A winged monster that flies from side to side. */
export default {
  buzzer: {
    draw(context, entity, position) {
      const [at, facing] = [hovering(context, entity, position), facingOf(context, entity)];
      drawWings(context, entity, { x: at.x - 5 * facing, y: at.y - 11 });
      const pose = stretched(0.04 * sway(context, entity, 0.2), facing);
      drawMonster(context, 'buzzer', at, { ...pose, rotation: 0.1 * facing });
    },
    soundOnAppearing: sounds.buzz,
    beatenPicture: 'buzzer-beaten',
    gameOver: { text: 'Stung by a buzzer', picture: 'buzzer' },
  },
} satisfies EnemyViews;
