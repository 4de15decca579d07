// The entry point `liftoff-arcade/engine`. Every export must stay compatible in later releases, so
// only what docs/engine.md uses is exported.
export { defineComponent, float, int, ref } from '#engine/component';
export { Position, Velocity } from '#engine/core-components';
export { defineGame } from '#engine/game';
export { length, perSecond, seconds } from '#engine/maths';
export type { OptionsOf } from '#engine/options';
export { Not } from '#engine/query';
export { stat } from '#engine/stats';
export { defineSystem } from '#engine/system';
export type { Entity, World } from '#engine/world';
