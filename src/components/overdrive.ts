import { byte, defineComponent, float, int, NEVER, ref, stringCode, stringOf } from '#engine';
import type { Component } from '#engine';
import { Hazard, Pickup, Safety, Shield } from './index.ts';
import { defineShape } from './shapes.ts';

/** A component with no fields, which `state()` reports as its name in lower case, set to 1. */
export function defineFlag(name: string): Component<{}> {
  const field = name.toLowerCase();
  return defineComponent(name, {}, (_store, _entity, into) => (into[field] = 1));
}

/**
 * A player's health. `lastTakenBy` is the kind of entity that took the latest heart, and `timesDown`
 * counts the beacons that they have left.
 */
export const Hearts = defineComponent(
  'Hearts',
  { count: float(), most: float(), lastTakenBy: stringCode(), timesDown: int() },
  ({ count, lastTakenBy }, entity, into) => {
    into.hearts = count[entity];
    into.lastHitBy = stringOf(lastTakenBy[entity]);
  },
  [Safety, Shield],
);

/** Left on the tick `since` by a player who is down. From `readyAt`, the other's touch revives them. */
export const Beacon = defineComponent('Beacon', { since: int(), readyAt: int() }, ['readyAt']);

/**
 * The score multiplier, `level`. `eventCount` counts the risky moves toward the next level. The
 * level drops by one when `ticksLeft`, which starts at `holdTicks`, runs out. `shieldedInStage` is
 * the last stage in which a full chain earned a shield.
 */
export const Chain = defineComponent('Chain', {
  level: float(1),
  eventCount: float(),
  ticksLeft: float(),
  holdTicks: float(1),
  shieldedInStage: float(),
});

/** The energy `stored` for a dash, shot or roll, in ticks of recharging. Each use takes `perUse`. */
export const Charge = defineComponent(
  'Charge',
  { stored: float(), perUse: float(1) },
  ({ stored, perUse }, entity, into) => (into.charges = stored[entity] / perUse[entity]),
);

/**
 * The current stage. A stage begins whenever `number` differs from `begunNumber`, so editing
 * `number` jumps to that stage. `id` is the key in `rules.stages`, `clock` is the stage's age in
 * ticks, and `clearedAt` is the clock when the exit opened. Cues with `speedsUpInLaterStages` come
 * `tempo` times as often. Nothing scores while `isOvertime`. `isStopped` leaves only the exit's cues.
 */
export const Stage = defineComponent('Stage', {
  number: float(1),
  begunNumber: float(),
  id: stringCode(),
  tempo: float(1),
  clock: int(),
  clearedAt: int(NEVER),
  isOvertime: byte(),
  isStopped: byte(),
});

/** A hazard that can't harm until `harmlessFor` has counted down, while it or its warning shows. */
export const Threat = defineComponent(
  'Threat',
  { harmlessFor: int(42) },
  ['harmlessFor'],
  [Hazard],
);

/** The view shows a warning for this entity until it comes into sight. */
export const Announced = defineComponent('Announced', {});

/**
 * An attack that is shown before it starts. The entity waits until the tick `launchAt`, and then
 * moves with the velocity `aimX`, `aimY`, `aimZ`.
 */
export const WindUp = defineComponent(
  'WindUp',
  { since: int(), launchAt: int(), aimX: float(), aimY: float(), aimZ: float() },
  ['launchAt', 'aimX', 'aimY'],
);

/** A wall's or a beam's rectangle. */
export const RectangleShape = defineShape('RectangleShape', ['halfWidth', 'halfHeight']);

/** An enemy with a gun, which next fires at the player on the tick `nextAt`. */
export const Shooter = defineComponent('Shooter', { nextAt: int() });

/**
 * Breaks after `health` strikes (hits by the player's attack), and drops `loot` pickups. No strike
 * counts before the tick `opensAt`, or within `recovery` ticks of the previous strike.
 */
export const Breakable = defineComponent(
  'Breakable',
  { health: float(1), loot: int(), opensAt: int(), recovery: int() },
  ['health', 'opensAt'],
);

/** A pickup that is pulled to a nearby player. Otherwise it keeps `glide` of its speed each tick. */
export const Loot = defineComponent('Loot', { glide: float(1) }, undefined, [Pickup]);

/**
 * Gives its perk to its seat's player as they steer into it, from the tick `opensAt`. A player who
 * has taken none of theirs by `closesAt` is given the nearest.
 */
export const Gate = defineComponent(
  'Gate',
  { perk: stringCode(), opensAt: int(), closesAt: int(NEVER) },
  ({ perk }, entity, into) => (into.perk = stringOf(perk[entity])),
);

/** Who the player is: an id in `rules.pilots`. */
export const Pilot = defineComponent(
  'Pilot',
  { id: stringCode() },
  ({ id }, entity, into) => (into.pilot = stringOf(id[entity])),
);

/** Only the player's own attack can break it: no blast, spark or drone does. */
export const PerkProof = defineComponent('PerkProof', {});

/** An enemy that heat has made fiercer. */
export const Elite = defineFlag('Elite');

/** An enemy that the Bounty perk has given more loot. */
export const Marked = defineFlag('Marked');

/** An enemy's shot in a 2D game. It can't be struck, but a `Breaker` burns it. */
export const EnemyShot = defineComponent('EnemyShot', {});

/** Something of the player's that breaks a threat on contact, and then rests for `restTicks`. */
export const Breaker = defineComponent('Breaker', { restTicks: int(), readyAt: int() });

/** Whether the last boss is down, and `since` which tick. */
export const Victory = defineComponent('Victory', { isWon: byte(), since: int() });

/** A drone that circles the player. It can next break a threat on the tick `readyAt`. */
export const Wingman = defineComponent('Wingman', { readyAt: int() });

/** How many wingmen the player has without any perk. */
export const Crew = defineComponent('Crew', { size: byte() });

/**
 * `health` is the sum of its weak points' health. `phase` counts from 1, and `attacks` counts the
 * attacks made in this phase.
 */
export const Boss = defineComponent(
  'Boss',
  {
    health: float(),
    fullHealth: float(),
    phase: int(),
    attacks: int(),
    nextAttackAt: int(),
    beatenAt: int(NEVER),
  },
  ({ phase, health, fullHealth }, entity, into) => {
    into.phase = phase[entity];
    into.bossHealth = health[entity];
    into.bossFullHealth = fullHealth[entity];
  },
);

/** Part of a boss's body, which explodes with it. */
export const BossPiece = defineComponent('BossPiece', { boss: ref() });

/** A boss's piece that must be broken to end `phase`. It opens `delay` ticks into that phase. */
export const WeakPoint = defineComponent('WeakPoint', { phase: int(1), delay: int() });

/**
 * A tutorial hint that the player has yet to act on, shown from the tick `showsFrom`. `lesson` is
 * its index in the game's lessons, and the entity's kind is its name.
 */
export const Hint = defineComponent('Hint', { lesson: int(), showsFrom: int() });
