import { Identity, NEVER, Position, seconds, sinTurns, Velocity } from '#engine';
import { Boss } from '#components/overdrive';
import { definePerEntitySystem } from '#systems/per-entity';
import { Hover } from '../components.ts';

/** The share of the remaining distance that a boss covers in a tick. */
const EASE = 0.035;
const SWAY_TICKS = { x: seconds(7), y: seconds(4.4) };

/** Brings a boss up to its place, and sways it there until it is beaten. */
export const hovering = definePerEntitySystem({
  name: 'hovering',
  query: [Hover, Boss],
  runFor(world, boss) {
    const { depth, swayX, swayY } = world.store(Hover);
    const { x, y, z } = world.store(Position);
    const velocity = world.store(Velocity);
    const age = world.tick - world.store(Identity).bornAt[boss];
    const sway = Number(world.store(Boss).beatenAt[boss] === NEVER);
    velocity.x[boss] = EASE * (sway * swayX[boss] * sinTurns(age / SWAY_TICKS.x) - x[boss]);
    velocity.y[boss] = EASE * (sway * swayY[boss] * sinTurns(age / SWAY_TICKS.y) - y[boss]);
    velocity.z[boss] = EASE * (-depth[boss] - z[boss]);
  },
});
