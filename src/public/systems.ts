// The entry point `liftoff-arcade/systems`. Every export must stay compatible in later releases, so
// only what docs/engine.md uses is exported.
export { Contacts } from '#systems/collision/contacts';
export { collision } from '#systems/collision/index';
export { endRun } from '#systems/death';
export { confine } from '#systems/edges';
export { lifetime } from '#systems/lifetime';
export { movement } from '#systems/movement';
export { scoring } from '#systems/scoring';
export { spawner } from '#systems/spawner';
export { steering } from '#systems/steering';
export { Collider, Confined, Group, Lifetime, Score, Steered } from '#components/index';
