import { defineShape } from '#components/shapes';
import { byte, defineComponent, float, int } from '#engine';

/** The rocket's outline, which is wider than its `Collider`. It takes pickups, and smashes in a dash. */
export const Hull = defineShape('Hull');

/** The circle round the rocket in which a threat counts as grazed. */
export const GrazeRing = defineShape('GrazeRing');

/**
 * The rocket's dash. The heading is the direction that the rocket last flew in. A button press is
 * remembered until the tick `askedUntil`, in case the dash is not charged yet. `wasDown` has
 * a bit for each button that was down on the last tick.
 */
export const Dash = defineComponent(
  'Dash',
  {
    headingX: float(1),
    headingY: float(),
    movesUntil: int(),
    smashesUntil: int(),
    askedUntil: int(),
    wasDown: byte(),
  },
  ['headingX', 'headingY'],
);
