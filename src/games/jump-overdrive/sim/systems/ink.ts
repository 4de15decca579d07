import { clamp, codeOf, defineSystem, Position, Velocity, type World } from '#engine';
import { isSafe, keepSafe, loseHeart } from '#systems/overdrive/hearts';
import { definePerEntitySystem } from '#systems/per-entity';
import { Climate, Flight, Ink, Progress, Slipping } from '../components.ts';
import { floodSpeed } from '../difficulty.ts';
import type { JumpOverdriveWorld } from '../rules.ts';
import { takeOff } from './flight.ts';
import { holdInk } from './progress.ts';

/** The shortest and longest balloon ride. The longest matters only after an edit has moved the view. */
const BALLOON_TICKS = [30, 120] as const;

const isOnBalloon = (world: World): boolean =>
  world.has(world.player, Flight) && world.store(Flight).gear[world.player] === codeOf('balloon');

/** The ink is a flood from below. It rises if the fox stops climbing, and drains after a rescue. */
export const ink = definePerEntitySystem<JumpOverdriveWorld>({
  name: 'ink',
  query: [Ink],
  runFor(world, flood) {
    const { depth, stallSpeed, drainSpeed } = world.rules.ink;
    const { shownFor, drainsUntil } = world.store(Ink);
    const { y } = world.store(Position);
    const bottom = world.stats.cameraY + world.rules.view.height;
    const stalledFor = world.tick - world.store(Progress).stallsAt[world.player];
    const riseSpeed = floodSpeed(world) + (stalledFor >= 0 ? stallSpeed : 0);
    const speed = riseSpeed > 0 && world.tick >= drainsUntil[flood] ? -riseSpeed : drainSpeed;
    world.store(Velocity).y[flood] = Math.min(speed, bottom + depth - y[flood]);
    shownFor[flood] = y[flood] < bottom ? shownFor[flood] + 1 : 0;
    if (stalledFor === 0) world.emit('inkRose', flood);
  },
});

/** Falling, or sinking in the ink, costs a heart. A balloon then lifts the fox onto a cloud. */
export const rescue = defineSystem<JumpOverdriveWorld>({
  name: 'rescue',
  query: [Ink],
  run(world, floods) {
    const { player, rules } = world;
    const { view, platform, hearts } = rules;
    const { x, y } = world.store(Position);
    if (isOnBalloon(world)) {
      holdInk(world, rules.progress.patienceTicks);
      for (const entity of floods)
        world.store(Ink).drainsUntil[entity] = world.tick + hearts.safeTicks;
      if (world.tick + 1 < world.store(Flight).landsAt[player]) return;
      world.detach(player, Flight);
      world.place(player, { vy: 0 });
      const drop = (rules.player.height + platform.height) / 2;
      world.emit('rescued', world.spawn('cloudPlatform', { x: x[player], y: y[player] + drop }));
      return keepSafe(world, player, hearts.safeTicks);
    }
    const top = world.stats.cameraY;
    const { shownFor } = world.store(Ink);
    const flood = floods.find(
      (entity) => y[player] > y[entity] && shownFor[entity] > rules.rescue.shownTicks,
    );
    if (!flood && y[player] < top + view.height + rules.ink.depth) return;
    world.emit('sank', player);
    if (!isSafe(world, player)) loseHeart(world, player, flood ?? player);
    if (world.status !== 'playing') return;
    // The ride ends a little more than one hop below the best height, so that a rescue scores nothing.
    const gravity = world.store(Climate).gravity[player];
    const hopHeight = (platform.bounce * platform.bounce) / (2 * gravity);
    const peakY = Math.max(top + view.foxHeadroom, world.store(Progress).bestY[player]);
    const goal = peakY + hopHeight + platform.bounce;
    const rise = y[player] - goal;
    const ticks = clamp(Math.ceil(rise / rules.rescue.balloonSpeed), ...BALLOON_TICKS);
    world.detach(player, Slipping);
    takeOff(world, 'balloon', { speed: rise / ticks, ticks: ticks + 1 });
  },
});
