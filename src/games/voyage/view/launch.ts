import { legOf, type Entity, type World } from '#engine';
import type { Drawer } from '#games/jump-overdrive/view/drawers/helpers';
import { FEET_ORIGIN, pilotLayers } from '#games/jump-overdrive/view/pilots';
import { interpolate, isMotionReduced, mix, noise, ramp } from '#view';
import type { Pose, SpriteRenderer, Vector } from '#view';
import { Depth } from '#view/overdrive/draw-context';
import { sideOfSeat } from '#view/seat-badges';
import { animalsOf, CREW_SCALE, crewOf } from './crew.ts';
import { secondsDeparting } from './leg-view.ts';
import { crewPictureOf } from './pictures.ts';

// The rocket on its pad, and its launch as Doodle Jump Overdrive's view draws it. Times are in seconds.

/** In pixels from the rocket's centre: down to its base, up to its porthole, down to its nozzle. */
export const ROCKET = { base: 104, porthole: 8, nozzle: 94 };
const BOARDED_AT = 0.55;
const LIFTS_AT = 0.95;
const SMOKE_PUFFS = 16;

/** A pilot in the porthole: how far their feet are from its middle. Two squeeze in, and long ears stick out. */
export function placeInPorthole(
  world: World,
  seat: number,
): { right: number; feet: number; pose: Pose & { scale: number } } {
  const scale = world.playerCount > 1 ? 0.54 : 0.74;
  const right = 12 * sideOfSeat(world, seat);
  return { right, feet: 27 * scale, pose: { scale, originY: FEET_ORIGIN } };
}

/** How many pixels the rocket has risen, `now` seconds after the fox reached it. */
export const heightAt = (now: number): number => 620 * Math.max(0, now - LIFTS_AT) ** 2;

/** How far the view has risen. The view follows the rocket, up to 50 pixels behind. */
export function cameraRiseOf(world: World, tick: number): number | undefined {
  const now = secondsDeparting(world, tick);
  if (now === undefined) return undefined;
  return isMotionReduced() ? 0 : heightAt(now) - 50 * (1 - Math.exp(-heightAt(now) / 50));
}

function drawSmoke(sprites: SpriteRenderer, pad: Vector, sinceBoarding: number): void {
  for (let i = 0; i < SMOKE_PUFFS; i++) {
    const age = sinceBoarding - 0.05 * i;
    if (age <= 0) continue;
    const spread = 1 - Math.exp(-2.6 * age);
    const x = pad.x + (i % 2 ? 1 : -1) * (20 + 150 * noise(i, 1)) * spread;
    sprites.draw('billow', x, pad.y - 8 - 70 * noise(i, 2) * spread, {
      scale: 0.3 + (0.7 + 0.6 * noise(i, 3)) * spread,
      rotation: noise(i, 4) - 0.5,
      depth: Depth.player + 0.5,
    });
  }
}

export const drawLaunchPad: Drawer = ({ sprites, world, tick }, _entity, pad) => {
  sprites.draw('launch-pad', pad.x, pad.y + 20, { originY: 1, depth: Depth.trail });
  const now = secondsDeparting(world, tick) ?? 0;
  const thrust = ramp(now, BOARDED_AT, LIFTS_AT + 0.3);
  const shake = isMotionReduced() ? 0 : 3 * thrust * Math.sin(now * 90);
  const [x, y] = [pad.x + shake, pad.y - ROCKET.base - heightAt(now)];
  const depth = Depth.threat;
  const flicker = thrust * (1.3 + 0.15 * Math.sin(now * 50));
  if (thrust > 0)
    sprites.draw('blaze', x, y + ROCKET.nozzle, { scaleY: flicker, originY: 0, depth });
  sprites.draw('paper-rocket', x, y, { depth });
  if (world.tick < legOf(world).playsUntil) return;

  const portholeY = y - ROCKET.porthole;

  /** Draws a passenger's hop to the porthole, which takes `hopSeconds`. */
  function drawHop(name: string, passenger: Entity, hopSeconds: number, size = 1): void {
    const share = now / hopSeconds;
    if (share >= 1) return;
    const from = interpolate(world, passenger, 1);
    const hopY = mix(from.y, portholeY, share) - 300 * share * (1 - share);
    const scale = size * (1 - 0.3 * share);
    const pose = { scale: from.x > x ? -scale : scale, scaleY: scale, depth: Depth.player + 1 };
    sprites.draw(name, mix(from.x, x, share), hopY, pose);
  }
  crewOf(world).forEach((animal, i) =>
    drawHop(crewPictureOf(animalsOf(world)[i]), animal, BOARDED_AT - 0.08 * (i + 1), CREW_SCALE),
  );
  world.players.forEach((player, seat) => {
    const { right, feet, pose } = placeInPorthole(world, seat);
    for (const picture of pilotLayers(world, player, 'glee')) {
      drawHop(picture, player, BOARDED_AT);
      if (now >= BOARDED_AT) sprites.draw(picture, x + right, portholeY + feet, { ...pose, depth });
    }
  });
  drawSmoke(sprites, pad, now - BOARDED_AT);
};
