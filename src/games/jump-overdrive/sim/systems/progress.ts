import { Position, type World } from '#engine';
import { definePerEntitySystem } from '#systems/per-entity';
import { Climb, Flight, Progress } from '../components.ts';
import type { JumpOverdriveWorld } from '../rules.ts';

/** The same hop made twice peaks a rounding error apart, which must not count as progress. */
const LEAST_GAIN = 0.01;

/** For at least this long, the ink (a rising flood) waits even if the fox gains no height. */
export function holdInk(world: World, ticks: number): void {
  const { stallsAt } = world.store(Progress);
  stallsAt[world.player] = Math.max(stallsAt[world.player], world.tick + ticks);
}

/** Tracks the best height, for points and the ink, and the best landing, for the chain. */
export const progress = definePerEntitySystem<JumpOverdriveWorld>({
  name: 'progress',
  query: [Progress],
  runFor(world, fox) {
    const { step, flightStep, patienceTicks } = world.rules.progress;
    const { bestY, bestLandingY } = world.store(Progress);
    const { y } = world.store(Position);
    const gain = bestLandingY[fox] - y[fox];
    const hasLandedHigher = world.events.has('bounced') && gain > LEAST_GAIN;
    if (hasLandedHigher || (world.has(fox, Flight) && gain > flightStep)) {
      bestLandingY[fox] = y[fox];
      world.emit('climbed', fox);
    }
    if (bestY[fox] - y[fox] <= LEAST_GAIN) return;
    world.resource(Climb).steps = Math.ceil(bestY[fox] / step) - Math.ceil(y[fox] / step);
    bestY[fox] = y[fox];
    holdInk(world, patienceTicks);
  },
});
