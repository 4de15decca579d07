// The entry point `liftoff-arcade/engine`. docs/reference/engine.md describes every export.
export { EVERYWHERE, type Area } from '#engine/area';
export { defineComponent, float, int, ref, type Component, type Fields } from '#engine/component';
export { Dying, InPlay, Position, Previous, Velocity } from '#engine/core-components';
export { append, deriveGame, type Changes } from '#engine/derive';
export type { GameEvent } from '#engine/events';
export { defineGame, type Bot, type GameDefinition } from '#engine/game';
export {
  clamp,
  cosTurns,
  length,
  perSecond,
  power,
  seconds,
  sinTurns,
  TICKS_PER_SECOND,
  turnsOf,
} from '#engine/maths';
export type { Options, OptionsOf } from '#engine/options';
export { defineQuery, Not, Or } from '#engine/query';
export { Random } from '#engine/random';
export type { EntityState, RunState } from '#engine/state';
export { stat, sumStat, switchStat } from '#engine/stats';
export { defineSystem, type System } from '#engine/system';
export { NO_ENTITY, type Entity, type Motion, type Prefab, type World } from '#engine/world';
