import { defineFlag } from '#components/overdrive';
import {
  byte,
  defineComponent,
  defineOutput,
  float,
  int,
  NEVER,
  ref,
  stringCode,
  stringOf,
} from '#engine';
import { defineShape } from '#components/shapes';

/** The fox's outline, which is wider than its `Collider`. It stomps, rams and takes pickups. */
export const Outline = defineShape('Outline');

/** What the stage does to the fox: `wind` moves it this many pixels a tick. */
export const Climate = defineComponent(
  'Climate',
  { wind: float(), gravity: float(), isDark: byte() },
  ['wind', 'gravity'],
);

/**
 * The highest that a fox has been, and has landed. With no new height, the ink (a flood from
 * below) rises from the tick `stallsAt`.
 */
export const Progress = defineComponent('Progress', {
  bestY: float(),
  bestLandingY: float(),
  stallsAt: int(),
});

/** The partner's spring or flight has rushed the view up, so a fall before the tick `until` is free. */
export const HarmlessFall = defineComponent('HarmlessFall', { until: int() });

/** The fox has landed on ice, and steers poorly until its next landing elsewhere. */
export const Slipping = defineFlag('Slipping');

/** Spring shoes, which make the next `hopsLeft` bounces higher. */
export const Shoes = defineComponent('Shoes', { hopsLeft: int() }, ['hopsLeft']);

/** Rises at `speed` until the tick `landsAt`, by its `gear`: a propeller, jetpack or balloon. */
export const Flight = defineComponent(
  'Flight',
  { gear: stringCode(), speed: float(), landsAt: int() },
  ({ gear, landsAt }, entity, into) => {
    into.gear = stringOf(gear[entity]);
    into.landsAt = landsAt[entity];
  },
);

/** The fox is safe, and smashes monsters, while rising from a spring, stomp or flight. */
export const Boosted = defineFlag('Boosted');

/** The fox's shot, which is removed after `strikes` hits. */
export const Acorn = defineComponent('Acorn', { strikes: int(1) });

/** Moves back and forth between `minX` and `maxX`. */
export const Patrol = defineComponent('Patrol', { minX: float(), maxX: float() }, ['minX', 'maxX']);

/**
 * A platform that rises to `topY` once it is ridden, and sinks to `restY` once a fox is below it.
 * It waits for its `rider`, who has landed nowhere else since.
 */
export const Lift = defineComponent(
  'Lift',
  { restY: float(), topY: float(), speed: float(), isRidden: byte(), rider: ref() },
  ['topY'],
);

export const Icy = defineComponent('Icy', {});

/** A platform whose fuse is lit by a landing, and which explodes on the tick `blastAt`. */
export const Explosive = defineComponent('Explosive', { blastAt: int(NEVER) }, ['blastAt']);

/** The outline of a used-up platform, which becomes a platform of `kind` again on the tick `at`. */
export const Redraw = defineComponent('Redraw', { kind: stringCode(), at: int() });

/** Gives a bounce, and is struck, when the fox comes down on it. */
export const Stompable = defineFlag('Stompable');

/**
 * The flood that chases the fox from below. Its y is its surface. `shownFor` is its ticks in view,
 * and it drains until the tick `drainsUntil`.
 */
export const Ink = defineComponent('Ink', { shownFor: int(), drainsUntil: int() });

/**
 * Platform generation's position: the next `row` of the chunk at index `slot` in `stage`. The chunk
 * starts at `baseY`, and the row is at `nextY`.
 */
export const Builder = defineComponent('Builder', {
  stage: int(1),
  slot: int(),
  row: int(),
  baseY: float(),
  nextY: float(),
});

/** A boss fight. Stops the camera at `topY`, and stops building, until the tick `wonAt`. */
export const Arena = defineComponent('Arena', {
  topY: float(),
  hasBegun: byte(),
  wonAt: int(NEVER),
});

/** The new height that the fox gained in this tick, in steps of `rules.progress.step` pixels. */
export const Climb = defineOutput(
  () => ({ steps: 0 }),
  (climb) => (climb.steps = 0),
);
