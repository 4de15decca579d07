import { clamp, length } from '#engine';
import type { Bot, EntityState, Input, RunState } from '#engine';
import { anyGate } from '#systems/overdrive/bot-picks';
import {
  beaconIn,
  expectedWithPerks,
  HOLD_TICKS,
  numberOr,
  PLAIN_ERRORS,
  playAsPerson,
  type Errors,
  type BotSpec,
} from '#systems/overdrive/bot-skill';
import { distanceBetween, KEY_DIRECTIONS, type Point } from '#systems/positions';
import type { SpaceOverdriveRules } from '../rules.ts';
import { laneScale } from '../systems/lanes.ts';
import { dangerOf, gapTo, LEAST_APPROACH_SPEED, type Danger } from './dangers.ts';

/** Keys that are held for `ticks`, and then let go. */
interface Plan extends Point {
  readonly ticks: number;
}

const PLANS: readonly Plan[] = KEY_DIRECTIONS.flatMap(({ x, y }) =>
  (x || y ? [5, 12, 24, 50] : [0]).map((ticks) => ({ x, y, ticks })),
);
/** The bot tries to pass this far from a danger's edge. */
const CLEARANCE = 1.1;
/** How many units further the bot will fly for each pickup than for a target. */
const WORTH: Readonly<Partial<Record<string, number>>> = {
  gate: 12,
  signpost: 12,
  heart: 9,
  shield: 7,
  scoreMultiplier: 4,
  rapidFire: 3,
  ring: 2.5,
  nugget: 1,
  gem: 0,
};
/** The bot fires after holding a lock for this many decisions, or at once with every lock taken. */
const MOST_LOCK_DECISIONS = 8;

/** The bot rolls when a bolt that it can't clear is this near. */
const ROLL_WITHIN_TICKS = 12;
const PICKUP_HORIZON_TICKS = 70;

/** The bot misjudges by the same few pixels as in 2D, which is more units at a distance. */
const errorsFor = ({ z }: EntityState): Errors => ({
  place: 0.11 + 0.008 * Math.abs(z),
  velocity: PLAIN_ERRORS.velocity,
  headOn: PLAIN_ERRORS.velocity / 2,
});

/** Keeps out of danger, flies at what is worth most, fires full salvos, and rolls into bolts. */
export function createBot(spec: BotSpec, rules: SpaceOverdriveRules, pickGate = anyGate): Bot {
  const { field, lock } = rules;
  /** The ship's speed and size, which its pilot and perks change. */
  const ship = { ...rules.ship };
  let lockDecisions = 0;
  let isRollPressed = false;

  const positionAfter = (from: Point, { x, y }: Point, ticks: number): Point => {
    const distance = (ship.speed * ticks) / Math.max(1, length(x, y));
    return {
      x: clamp(from.x + x * distance, field.minX, field.maxX),
      y: clamp(from.y - y * distance, field.minY, field.maxY),
    };
  };

  const leastGap = (shipPlace: Point, plan: Plan, danger: Danger): number => {
    let least = Infinity;
    for (const tick of [danger.from, (danger.from + danger.to) / 2, danger.to]) {
      const { x, y } = positionAfter(shipPlace, plan, clamp(tick, 0, plan.ticks));
      least = Math.min(least, gapTo(danger, x, y));
    }
    return least - ship.radius;
  };

  /** The best place to fly to: a pickup that can be reached in time, or in line with a target. */
  const goalOf = (state: RunState, shipPlace: Point, lateTicks: number): Point => {
    const { entities, tick } = state;
    const picked = pickGate(state);
    let [goal, least]: [Point, number] = [{ x: 0, y: 0 }, Infinity];
    for (const entity of entities) {
      const isGate = entity.kind === 'gate' || entity.kind === 'signpost';
      if (isGate && picked && picked !== entity) continue;
      const worth = WORTH[entity.kind];
      const isTarget = entity.locks !== undefined && numberOr(entity.opensAt, Infinity) <= tick;
      if (worth === undefined && !(isTarget && -entity.z > 6 && -entity.z < lock.furthest))
        continue;
      const isHovering = entity.vz < LEAST_APPROACH_SPEED;
      const leadTicks = isTarget && isHovering ? lateTicks + 10 : 0;
      const scale = isTarget || /^(gem|nugget|heart)$/.test(entity.kind) ? laneScale(entity.z) : 1;
      const spot = {
        x: (entity.x + entity.vx * leadTicks) / scale,
        y: (entity.y + entity.vy * leadTicks) / scale,
      };
      const distance = distanceBetween(spot, shipPlace);
      const ticks = worth === undefined ? 0 : -entity.z / entity.vz - lateTicks;
      const pickupRange = isGate ? 3 : 1.2;
      const isTooFar = ticks > PICKUP_HORIZON_TICKS || ticks * ship.speed < distance - pickupRange;
      if (worth !== undefined && isTooFar) continue;
      const hasEnoughLocks =
        isTarget && numberOr(entity.locks) * lock.strikes >= numberOr(entity.health);
      const reward = worth ?? (isHovering ? 1 : -2);
      const cost = distance - reward + ticks / 20 + (hasEnoughLocks ? 4 : 0);
      if (cost < least) [goal, least] = [spot, cost];
    }
    return goal;
  };

  return playAsPerson(spec, errorsFor, ({ state, player, pressed }): Input => {
    const lateTicks = pressed.length;
    ship.speed = expectedWithPerks(rules, player, 'speed', rules.ship.speed);
    ship.radius = expectedWithPerks(rules, player, 'size', rules.ship.radius);
    const shipPlace = pressed.reduce<Point>(
      (at, { x = 0, y = 0 }) => positionAfter(at, { x, y }, 1),
      player,
    );
    const dangers = state.entities.flatMap(
      (entity) => dangerOf(entity, state.tick + lateTicks, lateTicks) ?? [],
    );
    const goal = beaconIn(state) ?? goalOf(state, shipPlace, lateTicks);

    let [best, least] = [PLANS[0], Infinity];
    for (const plan of PLANS) {
      const [soon, end] = [Math.min(plan.ticks, HOLD_TICKS), plan.ticks].map((ticks) =>
        distanceBetween(positionAfter(shipPlace, plan, ticks), goal),
      );
      let cost = soon + 0.3 * end;
      for (const danger of dangers) {
        const shortfall = CLEARANCE - leastGap(shipPlace, plan, danger);
        // The tuned cost of a danger grows as the pass gets nearer and sooner.
        if (shortfall > 0) cost += (shortfall * shortfall * 600) / (20 + Math.max(0, danger.from));
      }
      if (cost < least) [best, least] = [plan, cost];
    }

    const charges = numberOr(player.charges) + lateTicks / rules.roll.rechargeTicks;
    const canRoll = charges >= 1 && !pressed.some(({ alt }) => alt) && !isRollPressed;
    const isAboutToHit = (danger: Danger): boolean =>
      danger.isBolt &&
      danger.from < ROLL_WITHIN_TICKS &&
      leastGap(shipPlace, best, danger) < CLEARANCE / 2;
    isRollPressed = canRoll && dangers.some(isAboutToHit);

    const locks = numberOr(player.locksHeld);
    // The bot sees the world late, so the locks that it sees may have been fired already.
    const hasJustFired = pressed.some(({ fire }) => !fire);
    lockDecisions = locks > 0 && !hasJustFired ? lockDecisions + 1 : 0;
    // Holding `fire` locks on, and letting go sends the salvo.
    const fire = lockDecisions === 0 || (locks < lock.most && lockDecisions < MOST_LOCK_DECISIONS);
    return { x: best.x, y: best.y, fire, alt: isRollPressed };
  });
}
