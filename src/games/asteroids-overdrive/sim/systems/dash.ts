import { Velocity } from '#components/index';
import { Charge, WeakPoint } from '#components/overdrive';
import { length } from '#engine/maths';
import { defineSystem } from '#engine/system';
import { Contacts } from '#systems/collision/contacts';
import { strike } from '#systems/overdrive/breaking';
import { spendCharge, mostCharges } from '#systems/overdrive/charge';
import { keepSafe } from '#systems/overdrive/hearts';
import { withPerks } from '#systems/overdrive/perk';
import { Dash, Hull } from '../components.ts';
import type { AsteroidsOverdriveWorld } from '../rules.ts';

/** Either button dashes along the rocket's heading. A dash overrides steering and gravity. */
export const dash = defineSystem<AsteroidsOverdriveWorld>({
  name: 'dash',
  query: [Dash],
  run(world, rockets) {
    const settings = world.rules.dash;
    const { headingX, headingY, movesUntil, smashesUntil, askedUntil, wasDown } = world.store(Dash);
    const velocity = world.store(Velocity);
    const { tick, input } = world;
    for (const rocket of rockets) {
      if (input.buttons & ~wasDown[rocket]) askedUntil[rocket] = tick + settings.earlyTicks;
      wasDown[rocket] = input.buttons;
      if (tick >= movesUntil[rocket]) {
        const inputLength = length(input.x, input.y);
        if (inputLength > 0) {
          headingX[rocket] = input.x / inputLength;
          headingY[rocket] = input.y / inputLength;
        }
        if (tick === askedUntil[rocket]) world.emit('notReady', rocket);
        if (tick >= askedUntil[rocket] || !spendCharge(world)) continue;
        const ticks = settings.ticks + settings.reachTicks * withPerks(world, 'reach', 0);
        movesUntil[rocket] = tick + ticks;
        smashesUntil[rocket] = tick + ticks + settings.graceTicks;
        askedUntil[rocket] = 0;
        keepSafe(world, ticks + settings.graceTicks);
        world.emit('dashed', rocket, ticks * settings.speed);
      }
      velocity.x[rocket] = headingX[rocket] * settings.speed;
      velocity.y[rocket] = headingY[rocket] * settings.speed;
    }
  },
});

/** A dash strikes all that it crosses. Striking a boss refunds the dash. */
export const smashing = defineSystem<AsteroidsOverdriveWorld>({
  name: 'smashing',
  query: [Dash],
  run(world, rockets) {
    const contacts = world.resource(Contacts);
    const { stored, perUse } = world.store(Charge);
    for (const rocket of rockets) {
      if (world.tick >= world.store(Dash).smashesUntil[rocket]) continue;
      for (const other of contacts.of(rocket)) {
        if (!contacts.between(rocket, other, Hull) || !strike(world, other)) continue;
        if (!world.has(other, WeakPoint)) continue;
        keepSafe(world, world.rules.dash.escapeTicks);
        const most = mostCharges(world) * perUse[rocket];
        stored[rocket] = Math.min(stored[rocket] + perUse[rocket], most);
      }
    }
  },
});
