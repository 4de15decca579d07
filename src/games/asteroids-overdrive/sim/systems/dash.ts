import { InPlay, length, Velocity } from '#engine';
import { Charge, WeakPoint } from '#components/overdrive';
import { Contacts } from '#systems/collision/contacts';
import { strike } from '#systems/overdrive/breaking';
import { spendCharge, mostCharges } from '#systems/overdrive/charge';
import { keepSafe } from '#systems/overdrive/hearts';
import { withPerks } from '#systems/overdrive/perk';
import { stageNumber } from '#systems/overdrive/stages';
import { definePerEntitySystem } from '#systems/per-entity';
import { Dash, Hull } from '../components.ts';
import type { AsteroidsOverdriveWorld } from '../rules.ts';

function restTicks(world: AsteroidsOverdriveWorld): number {
  const { dash, ramp } = world.rules;
  return dash.restTicksPerStage * Math.max(0, stageNumber(world) - ramp.lastStage);
}

/** Either button dashes along the rocket's heading. A dash overrides steering and gravity. */
export const dash = definePerEntitySystem<AsteroidsOverdriveWorld>({
  name: 'dash',
  query: [Dash, InPlay],
  runFor(world, rocket) {
    const settings = world.rules.dash;
    const { headingX, headingY, movesUntil, smashesUntil, askedUntil, wasDown } = world.store(Dash);
    const velocity = world.store(Velocity);
    const { tick } = world;
    const input = world.inputOf(rocket);
    if (input.buttons & ~wasDown[rocket]) askedUntil[rocket] = tick + settings.earlyTicks;
    wasDown[rocket] = input.buttons;
    if (tick >= movesUntil[rocket]) {
      const inputLength = length(input.x, input.y);
      if (inputLength > 0) {
        headingX[rocket] = input.x / inputLength;
        headingY[rocket] = input.y / inputLength;
      }
      if (tick === askedUntil[rocket]) world.emit('notReady', rocket);
      if (tick >= askedUntil[rocket] || tick < movesUntil[rocket] + restTicks(world)) return;
      if (!spendCharge(world, rocket)) return;
      const ticks = settings.ticks + settings.reachTicks * withPerks(world, rocket, 'reach', 0);
      movesUntil[rocket] = tick + ticks;
      smashesUntil[rocket] = tick + ticks + settings.graceTicks;
      askedUntil[rocket] = 0;
      keepSafe(world, rocket, ticks + settings.graceTicks);
      world.emit('dashed', rocket, ticks * settings.speed);
    }
    velocity.x[rocket] = headingX[rocket] * settings.speed;
    velocity.y[rocket] = headingY[rocket] * settings.speed;
  },
});

/** A dash strikes all that it crosses. Striking a boss refunds the dash. */
export const smashing = definePerEntitySystem<AsteroidsOverdriveWorld>({
  name: 'smashing',
  query: [Dash, InPlay],
  runFor(world, rocket) {
    const contacts = world.resource(Contacts);
    const { stored, perUse } = world.store(Charge);
    if (world.tick >= world.store(Dash).smashesUntil[rocket]) return;
    for (const other of contacts.of(rocket)) {
      if (!contacts.between(rocket, other, Hull) || !strike(world, other, rocket)) continue;
      if (!world.has(other, WeakPoint)) continue;
      keepSafe(world, rocket, world.rules.dash.escapeTicks);
      const most = mostCharges(world, rocket) * perUse[rocket];
      stored[rocket] = Math.min(stored[rocket] + perUse[rocket], most);
    }
  },
});
