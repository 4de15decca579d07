import { defineComponent, float, length, perSecond, Position, Velocity } from '#engine';
import { Announced, Threat } from '#components/overdrive';
import { attachThreat } from '#systems/overdrive/enemies';
import { startOvertime } from '#systems/overdrive/stages';
import { definePerEntitySystem } from '#systems/per-entity';
import { nearestPlayer } from '#systems/players';
import { isInside, singleCrossing } from '../board.ts';
import type { AsteroidsEnemy, AsteroidsOverdriveWorld, AsteroidsWave } from '../rules.ts';

/** Each tick, `speed` grows by `gain`, and the velocity turns to the player by `agility` (0-1). */
const Hunting = defineComponent('Hunting', {
  speed: float(),
  gain: float(),
  agility: float(),
});

/** A hunter starts slower than the rocket, and is faster within three seconds. */
const BODY = { radius: 20, loot: 0, speed: perSecond(220) };
const HUNTING = { speed: BODY.speed, gain: 0.012, agility: 0.05 };
const TOP_SPEED = perSecond(520);

const hunting = definePerEntitySystem<AsteroidsOverdriveWorld>({
  name: 'hunting',
  query: [Hunting, Threat],
  runFor(world, hunter) {
    const { speed, gain, agility } = world.store(Hunting);
    const { x, y } = world.store(Position);
    const velocity = world.store(Velocity);
    // A hunter flies straight until it is on the board, so that its warning is true.
    if (world.store(Threat).harmlessFor[hunter] > 0 && !isInside(world, hunter, 0)) return;
    const rocket = nearestPlayer(world, hunter);
    const dx = x[rocket] - x[hunter];
    const dy = y[rocket] - y[hunter];
    speed[hunter] = Math.min(speed[hunter] + gain[hunter], TOP_SPEED);
    const share = speed[hunter] / Math.max(1, length(dx, dy));
    velocity.x[hunter] += (dx * share - velocity.x[hunter]) * agility[hunter];
    velocity.y[hunter] += (dy * share - velocity.y[hunter]) * agility[hunter];
  },
});

/** A missile that chases the rocket ever faster. */
export const hunter: AsteroidsEnemy = {
  kinds: {
    hunter(world, entity) {
      attachThreat(world, entity, BODY);
      world.attach(entity, Announced);
      world.attach(entity, Hunting, HUNTING);
    },
  },
  systems: [{ system: hunting, before: 'wind-ups' }],
};

/** Sends a hunter after a player who stays too long, and starts overtime, in which nothing scores. */
export const hunters: AsteroidsWave = (world, random) => {
  startOvertime(world);
  singleCrossing('hunter', BODY, { cornerInset: 100 })(world, random);
};
