import { Charge } from '#components/overdrive';
import { defineComponent, int, seconds } from '#engine';
import { mostCharges } from '#systems/overdrive/charge';
import { definePerEntitySystem } from '#systems/per-entity';

/** The tick until which what has been broken so far has used up the allowance. */
const PerkRecharge = defineComponent('PerkRecharge', { usedUntil: int() });

/** Each rock gives this share of a dash, and uses `ticks` of an allowance that holds `mostRocks`. */
const ROCK = { share: 0.25, ticks: seconds(1.25), mostRocks: 3 };

/**
 * A rock that a perk breaks can't be grazed, so it recharges the dash itself. Without the allowance,
 * a build that breaks dozens a second could dash, and so be safe, for ever.
 */
export const perkRecharge = definePerEntitySystem({
  name: 'perk-recharge',
  query: [Charge],
  runFor(world, rocket) {
    const broken = world.events.of('shattered').length;
    if (broken === 0) return;
    if (!world.has(rocket, PerkRecharge)) world.attach(rocket, PerkRecharge);
    const { usedUntil } = world.store(PerkRecharge);
    const { stored, perUse } = world.store(Charge);
    const from = Math.max(usedUntil[rocket], world.tick);
    const count = Math.min(broken, ROCK.mostRocks - Math.ceil((from - world.tick) / ROCK.ticks));
    usedUntil[rocket] = from + count * ROCK.ticks;
    // It stops a tick short of full, so that `recharge` finishes the charge and announces it.
    const most = Math.max(stored[rocket], mostCharges(world, rocket) * perUse[rocket] - 1);
    stored[rocket] = Math.min(stored[rocket] + count * ROCK.share * perUse[rocket], most);
  },
});
