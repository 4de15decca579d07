import { InPlay, Position, type World } from '#engine';
import { definePerEntitySystem } from '#systems/per-entity';
import { Climb, Flight, Progress } from '../components.ts';
import type { JumpOverdriveWorld } from '../rules.ts';

/** The same hop made twice peaks a rounding error apart, which must not count as progress. */
const LEAST_GAIN = 0.01;

/** For at least this long, the ink (a rising flood) waits even if the fox gains no height. */
export function holdInk(world: World, ticks: number): void {
  const { stallsAt } = world.store(Progress);
  const holder = world.holderOf(Progress);
  stallsAt[holder] = Math.max(stallsAt[holder], world.tick + ticks);
}

/** Tracks either fox's best height, for points and the ink, and the best landing, for the chain. */
export const progress = definePerEntitySystem<JumpOverdriveWorld>({
  name: 'progress',
  query: [InPlay],
  runFor(world, fox) {
    const { step, flightStep, patienceTicks } = world.rules.progress;
    const { bestY, bestLandingY } = world.store(Progress);
    const { y } = world.store(Position);
    const holder = world.holderOf(Progress);
    const gain = bestLandingY[holder] - y[fox];
    const hasLandedHigher = gain > LEAST_GAIN && world.eventsFor(fox, 'bounced').length > 0;
    if (hasLandedHigher || (world.has(fox, Flight) && gain > flightStep)) {
      bestLandingY[holder] = y[fox];
      world.emit('climbed', fox);
    }
    if (bestY[holder] - y[fox] <= LEAST_GAIN) return;
    world.resource(Climb).steps += Math.ceil(bestY[holder] / step) - Math.ceil(y[fox] / step);
    bestY[holder] = y[fox];
    holdInk(world, patienceTicks);
  },
});
