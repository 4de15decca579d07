// The entry point `liftoff-arcade/systems`. docs/reference/systems.md describes every export.
export {
  Attached,
  Box,
  Camera,
  Collider,
  Confined,
  GravityWell,
  Group,
  Hazard,
  Level,
  Lifetime,
  Passing,
  Pickup,
  PowerUps,
  Pulled,
  Safety,
  Score,
  Shield,
  SpawnTimer,
  Steered,
  Wrapping,
} from '#components/index';
export { CameraRise, Momentum, Platform, Weight } from '#components/platformer';
export { randomCrossing } from '#systems/board-crossing';
export { cleanup } from '#systems/cleanup';
export { Contacts } from '#systems/collision/contacts';
export { collision } from '#systems/collision/index';
export { deathTimer, endRun, killPlayer } from '#systems/death';
export { confine, rebound, wrap } from '#systems/edges';
export { gravityWells } from '#systems/gravity-wells';
export { lifetime } from '#systems/lifetime';
export { movement } from '#systems/movement';
export { orbit, orbits } from '#systems/orbits';
export { definePerEntitySystem } from '#systems/per-entity';
export { attachPickup, pickups, type PickupEffects } from '#systems/pickups';
export { platformGeneration } from '#systems/platform-generation';
export { camera } from '#systems/platformer/camera';
export { gravity } from '#systems/platformer/gravity';
export { landing } from '#systems/platformer/landing';
export { momentum } from '#systems/platformer/momentum';
export { attachJumper, attachPlatform, floor } from '#systems/platformer/prefabs';
export { wrappedDistance } from '#systems/platformer/wrapped-distance';
export { nearestPlayer } from '#systems/players';
export {
  distanceBetween,
  KEY_DIRECTIONS,
  positionOf,
  type Point,
  type Point3D,
} from '#systems/positions';
export { powerUpTimers, startTimer } from '#systems/power-up-timers';
export { scoring } from '#systems/scoring';
export { spawner } from '#systems/spawner';
export { attachShip, steering } from '#systems/steering';
