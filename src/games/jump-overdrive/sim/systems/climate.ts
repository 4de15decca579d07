import { GravityWell } from '#components/index';
import { clamp, defineSystem, length, Position, sinTurns } from '#engine';
import { currentStage, stageClock } from '#systems/overdrive/stages';
import { canHarm } from '#systems/overdrive/threats';
import { definePerEntitySystem } from '#systems/per-entity';
import { wrappedDistance } from '#systems/platformer/wrapped-distance';
import { Climate } from '../components.ts';
import type { JumpOverdriveWorld } from '../rules.ts';

/** Gives the fox the conditions of the stage. */
export const climate = definePerEntitySystem<JumpOverdriveWorld>({
  name: 'climate',
  query: [Climate],
  runFor(world, fox) {
    const settings = world.rules.climate;
    const { wind, gravity, isDark } = world.store(Climate);
    const { conditions } = currentStage(world);
    const cycles = stageClock(world) / settings.wind.periodTicks;
    const gust = conditions.includes('wind') ? sinTurns(cycles) : 0;
    wind[fox] = settings.wind.speed * clamp(2 * gust, -1, 1);
    gravity[fox] = conditions.includes('lowGravity') ? settings.lowGravity : settings.gravity;
    isDark[fox] = Number(conditions.includes('darkness'));
  },
});

/** Wind and black holes carry the fox sideways. They never change the height of a hop. */
export const drift = defineSystem<JumpOverdriveWorld>({
  name: 'drift',
  queries: { foxes: [Climate], wells: [GravityWell] },
  run(world, { foxes, wells }) {
    const { x, y } = world.store(Position);
    const { gravityRadius, pull } = world.store(GravityWell);
    for (const fox of foxes) {
      x[fox] += world.store(Climate).wind[fox];
      for (const well of wells) {
        const dx = wrappedDistance(x[well] - x[fox], world.rules.view.width);
        if (length(dx, y[well] - y[fox]) > gravityRadius[well] || !canHarm(world, well)) continue;
        x[fox] += clamp(dx, -pull[well], pull[well]);
      }
    }
  },
});

/** How high a bounce off a plain platform goes, in this stage's gravity. */
export function hopHeight(world: JumpOverdriveWorld): number {
  const { bounce } = world.rules.platform;
  return (bounce * bounce) / (2 * world.store(Climate).gravity[world.holderOf(Climate)]);
}
