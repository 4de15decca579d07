import { defineFlag } from '#components/overdrive';
import { defineShape } from '#components/shapes';
import { byte, defineComponent, float, int, NEVER, stringCode, stringOf } from '#engine';

/** The ship's gun, which fires each time that `load` reaches 1. `gems` counts toward the next tier. */
export const Gun = defineComponent('Gun', {
  tier: float(1),
  gems: float(),
  load: float(),
  shots: int(),
});

/** The ship's lock-on: its total of `locks`, and the tick from which it can add another. */
export const LockOn = defineComponent(
  'LockOn',
  { locks: float(), readyAt: int() },
  ({ locks, readyAt }, entity, into) => {
    into.readyAt = readyAt[entity];
    into.locksHeld = locks[entity];
  },
);

/** Can be shot, and locked on to. Each lock is a missile to come: `locks` seat 0's, and `locks2` seat 1's. */
export const Target = defineComponent(
  'Target',
  { locks: byte(), locks2: byte() },
  ({ locks, locks2 }, entity, into) => (into.locks = locks[entity] + locks2[entity]),
);

/** A missile at a target that both players had locked on to. It strikes twice as hard, and bursts. */
export const Crossed = defineFlag('Crossed');

/** Is immune to lasers, except while winding up an attack. */
export const Armoured = defineFlag('Armoured');

/** The player's shot, which strikes the first target that it meets. */
export const Laser = defineComponent('Laser', {});

/** Reaches the entity with the serial id `target` on the tick `arrivesAt`, and strikes it alone. */
export const Homing = defineComponent('Homing', { target: int(), arrivesAt: int() }, ['target']);

/**
 * The ship rolls until the tick `endsAt`, left or right as `side` is -1 or 1. A button press is
 * remembered until the tick `askedUntil`, in case the roll is not charged yet.
 */
export const Roll = defineComponent(
  'Roll',
  { endsAt: int(), side: float(1), askedUntil: int(-1), wasDown: byte() },
  ({ endsAt }, entity, into) => (into.rollsUntil = endsAt[entity]),
);

/** The sphere round the ship in which a roll deflects a bolt. */
export const DeflectZone = defineShape('DeflectZone');

/** The sphere round the ship that collects pickups and touches gates. */
export const PickupZone = defineShape('PickupZone');

/** After a slingshot round a planet, everything with `Drift` comes faster until this tick. */
export const Boost = defineComponent('Boost', { until: int() });

/** Scenery that approaches at `speed`, which stands for the ship's own forward speed. */
export const Drift = defineComponent('Drift', { speed: float() });

/** An enemy shot that a roll can deflect back at the entity with the serial id `shooter`. */
export const Bolt = defineComponent('Bolt', { shooter: int() }, ['shooter']);

/**
 * A shot that keeps aiming until its launch. The target is the offset from the ship if `follows` is
 * 1, or from the field's centre if 0. `lead` aims ahead of a moving ship: 0 not at all, and 1 by
 * the full flight time. `speed` is along z.
 */
export const Aimed = defineComponent('Aimed', {
  offsetX: float(),
  offsetY: float(),
  follows: byte(1),
  lead: float(),
  speed: float(),
});

/** Flies in a `slot` of a formation that set out on the tick `since`. `mirror` is 1 or -1. */
export const FormationMember = defineComponent(
  'FormationMember',
  {
    formation: stringCode(),
    slot: int(),
    since: int(),
    mirror: float(1),
    centreX: float(),
    centreY: float(),
  },
  ({ formation }, entity, into) => (into.formation = stringOf(formation[entity])),
);

/**
 * Counts the members of a formation that were shot (`downed`), and the points `paid` for them. The
 * members have `size` serial ids in a row, from `firstId`.
 */
export const Squadron = defineComponent('Squadron', {
  firstId: int(),
  size: int(),
  downed: int(),
  paid: float(),
  endsAt: int(),
});

/**
 * A fighter starts its next attack on the tick `nextAt`, unless that is after `lastAt`. The current
 * attack fires on `firesAt`. `oldShipX` and `oldShipY` are the ship's place at the last attack.
 */
export const Gunnery = defineComponent(
  'Gunnery',
  { nextAt: int(), lastAt: int(NEVER), firesAt: int(), oldShipX: float(), oldShipY: float() },
  ['firesAt'],
);

/** A boss flies in to `depth` units ahead of the ship, and then sways by `swayX` and `swayY`. */
export const Hover = defineComponent('Hover', { depth: float(), swayX: float(), swayY: float() });
