import { Beacon } from '#components/overdrive';
import { CameraRise } from '#components/platformer';
import { clamp, defineSystem, InPlay, Position, Previous, seconds, Velocity } from '#engine';
import { definePerEntitySystem } from '#systems/per-entity';
import { wrappedDistance } from '#systems/platformer/wrapped-distance';
import { Boosted, HarmlessFall } from '../components.ts';
import type { JumpOverdriveWorld } from '../rules.ts';
import { isOnBalloon } from '../systems/flight.ts';
import { setOnCloud } from '../systems/ink.ts';

// What happens between the two foxes of a run for two.

const HEAD_BOUNCE = 13.5;
const HARMLESS_FALL_TICKS = seconds(1.5);
/** A beacon floats up at `speed` until it is `below` the line that the higher fox's hops reach. */
const BEACON = { below: 90, speed: 14 };

/** A fox that comes down on the other's head is thrown high, and the other goes on as it was. */
export const headBounce = defineSystem<JumpOverdriveWorld>({
  name: 'head-bounce',
  query: [InPlay],
  run(world, foxes) {
    if (foxes.length < 2) return;
    const { player, view } = world.rules;
    const { x, y } = world.store(Position);
    const { y: previousY } = world.store(Previous);
    const [upper, lower] = foxes.toSorted((a, b) => previousY[a] - previousY[b]);
    const isInLine =
      Math.abs(wrappedDistance(x[upper] - x[lower], view.width)) <
      player.width - 2 * player.outlineInset;
    const hasMet =
      previousY[lower] - previousY[upper] >= player.height && y[lower] - y[upper] < player.height;
    if (!isInLine || !hasMet || y[upper] <= previousY[upper]) return;
    y[upper] = y[lower] - player.height;
    world.store(Velocity).y[upper] = -HEAD_BOUNCE;
    world.attach(upper, Boosted);
    world.emit('headBounced', lower, HEAD_BOUNCE, upper);
  },
});

/** One fox's spring or flight costs the other no heart, and a balloon keeps up with the view. */
export const keepingUp = defineSystem<JumpOverdriveWorld>({
  name: 'keeping-up',
  query: [InPlay],
  run(world, foxes) {
    const { pixels } = world.resource(CameraRise);
    if (foxes.length < 2 || pixels === 0) return;
    foxes.forEach((fox, i) => {
      if (world.has(foxes[1 - i], Boosted))
        world.store(HarmlessFall).until[fox] = world.tick + HARMLESS_FALL_TICKS;
      if (isOnBalloon(world, fox)) world.store(Position).y[fox] -= pixels;
    });
  },
});

/** A beacon stays within a hop's reach, however far the other fox climbs. */
export const floatingBeacons = definePerEntitySystem<JumpOverdriveWorld>({
  name: 'floating-beacons',
  query: [Beacon],
  runFor(world, beacon) {
    const goal = world.stats.cameraY + world.rules.view.headroomForTwo + BEACON.below;
    world.store(Velocity).y[beacon] = clamp(
      goal - world.store(Position).y[beacon],
      -BEACON.speed,
      0,
    );
  },
});

/** A fox that is brought back has a cloud to stand on. */
export const revivalClouds = defineSystem<JumpOverdriveWorld>({
  name: 'revival-clouds',
  run(world) {
    for (const { id } of world.events.of('revived')) setOnCloud(world, world.find(id));
  },
});
