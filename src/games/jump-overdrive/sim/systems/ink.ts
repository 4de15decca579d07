import { clamp, defineSystem, InPlay, Position, Velocity, type Entity } from '#engine';
import { isSafe, keepSafe, loseHeart } from '#systems/overdrive/hearts';
import { definePerEntitySystem } from '#systems/per-entity';
import { positionOf } from '#systems/positions';
import { Flight, Ink, HarmlessFall, Progress, Slipping } from '../components.ts';
import { floodSpeed } from '../difficulty.ts';
import { headroomOf } from '../headroom.ts';
import type { JumpOverdriveWorld } from '../rules.ts';
import { hopHeight } from './climate.ts';
import { isOnBalloon, takeOff } from './flight.ts';
import { holdInk } from './progress.ts';

/** The shortest and longest balloon ride. The longest matters only after an edit has moved the view. */
const BALLOON_TICKS = [30, 120] as const;

/** The ink is a flood from below. It rises if the fox stops climbing, and drains after a rescue. */
export const ink = definePerEntitySystem<JumpOverdriveWorld>({
  name: 'ink',
  query: [Ink],
  runFor(world, flood) {
    const { depth, stallSpeed, drainSpeed } = world.rules.ink;
    const { shownFor, drainsUntil } = world.store(Ink);
    const { y } = world.store(Position);
    const bottom = world.stats.cameraY + world.rules.view.height;
    const stalledFor = world.tick - world.store(Progress).stallsAt[world.holderOf(Progress)];
    const riseSpeed = floodSpeed(world) + (stalledFor >= 0 ? stallSpeed : 0);
    const speed = riseSpeed > 0 && world.tick >= drainsUntil[flood] ? -riseSpeed : drainSpeed;
    world.store(Velocity).y[flood] = Math.min(speed, bottom + depth - y[flood]);
    shownFor[flood] = y[flood] < bottom ? shownFor[flood] + 1 : 0;
    if (stalledFor === 0) world.emit('inkRose', flood);
  },
});

/** Keeps the ink down during a ride, and at its end sets the fox on a cloud. */
function rideBalloon(world: JumpOverdriveWorld, fox: Entity, floods: readonly Entity[]): void {
  const { hearts, progress } = world.rules;
  holdInk(world, progress.patienceTicks);
  for (const flood of floods) world.store(Ink).drainsUntil[flood] = world.tick + hearts.safeTicks;
  if (world.tick + 1 < world.store(Flight).landsAt[fox]) return;
  world.emit('rescued', setOnCloud(world, fox), 0, fox);
  keepSafe(world, fox, hearts.safeTicks);
}

/** Ends any flight, and returns a new cloud under the fox's feet. */
export function setOnCloud(world: JumpOverdriveWorld, fox: Entity): Entity {
  const { player, platform } = world.rules;
  const { x, y } = positionOf(world, fox);
  world.detach(fox, Flight);
  world.place(fox, { vy: 0 });
  return world.spawn('cloudPlatform', { x, y: y + (player.height + platform.height) / 2 });
}

/** The ride ends a little more than one hop below the best height, so that a rescue scores nothing. */
function startRide(world: JumpOverdriveWorld, fox: Entity): void {
  const { rules } = world;
  const { bounce } = rules.platform;
  const bestY = world.store(Progress).bestY[world.holderOf(Progress)];
  const peakY = Math.max(world.stats.cameraY + headroomOf(rules, world.playerCount), bestY);
  const rise = world.store(Position).y[fox] - (peakY + hopHeight(world) + bounce);
  const ticks = clamp(Math.ceil(rise / rules.rescue.balloonSpeed), ...BALLOON_TICKS);
  world.detach(fox, Slipping);
  takeOff(world, fox, 'balloon', { speed: rise / ticks, ticks: ticks + 1 });
}

function rescueIfLost(world: JumpOverdriveWorld, fox: Entity, floods: readonly Entity[]): void {
  const { rules } = world;
  const { y } = world.store(Position);
  const { shownFor } = world.store(Ink);
  const flood = floods.find((one) => y[fox] > y[one] && shownFor[one] > rules.rescue.shownTicks);
  if (!flood && y[fox] < world.stats.cameraY + rules.view.height + rules.ink.depth) return;
  world.emit('sank', fox);
  const isHarmless = isSafe(world, fox) || world.tick < world.store(HarmlessFall).until[fox];
  if (!isHarmless) loseHeart(world, fox, flood ?? fox);
  if (world.status === 'playing' && world.has(fox, InPlay)) startRide(world, fox);
}

/** Falling, or sinking in the ink, costs a heart. A balloon then lifts the fox onto a cloud. */
export const rescue = defineSystem({
  name: 'rescue',
  queries: { foxes: [InPlay], floods: [Ink] },
  run(world: JumpOverdriveWorld, { foxes, floods }) {
    for (const fox of foxes) {
      if (isOnBalloon(world, fox)) rideBalloon(world, fox, floods);
      else rescueIfLost(world, fox, floods);
    }
  },
});
