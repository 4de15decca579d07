import { clamp, Random, seconds } from 'liftoff-arcade/engine';
import type { Bot, EntityState, RunState } from 'liftoff-arcade/engine';
import { distanceBetween, type Point } from 'liftoff-arcade/systems';
import type { SpaceRules } from './rules.ts';

const REACTION_TICKS = 15;
/** The standard deviation of the bot's aim on each axis. Each shot gets a new error. */
const AIM_ERROR = 0.6;
/** The bot fires when the ship is this near, in x and y, to where it is aiming. */
const FIRING_TOLERANCE = 0.4;
/** A target this near in x and y counts as in line with the ship. */
const IN_LINE_TOLERANCE = 1.5;
const COLLECT_WITHIN_TICKS = seconds(1.5);
const AVOID_WITHIN_TICKS = seconds(2);
const PLANET_CLEARANCE = 2.5;

/**
 * The game's pace is tuned against this average player. It sees the world late, aims loosely,
 * collects power-ups and avoids only planets. It always knows where its own ship is.
 */
export function createBot(seed: number, rules: SpaceRules): Bot {
  const recentStates: RunState[] = [];
  /** Targets that the bot has fired at. It ignores each until it has had time to see the outcome. */
  let recentTargets: { id: number; until: number }[] = [];
  return (state) => {
    if (recentStates.push(state) > REACTION_TICKS + 1) recentStates.shift();
    // The player is spawned first, so it is the first entity.
    const seen = recentStates[0].entities.slice(1);
    const ship = state.entities[0];
    recentTargets = recentTargets.filter(({ until }) => until > state.tick);
    const targets = seen.filter(
      (entity) => entity.kind in rules.bounties && isWorthChasing(entity, ship, rules),
    );
    const target = soonest(
      targets.filter(({ id }) => !recentTargets.some((shot) => shot.id === id)),
    );
    if (target && state.events.some(({ type, id }) => type === 'fired' && id === ship.id)) {
      const flightTicks = -target.z / (rules.laser.speed + target.vz);
      recentTargets.push({ id: target.id, until: state.tick + flightTicks + REACTION_TICKS });
    }
    const powerUp = soonest(seen.filter(({ kind }) => kind in rules.powerUps.weights));
    const planet = seen.find(
      (entity) => entity.kind === 'planet' && ticksAway(entity) < AVOID_WITHIN_TICKS,
    );

    const aim = target && aimAt(target, seed, state.tick, rules);
    let goal = powerUp && ticksAway(powerUp) < COLLECT_WITHIN_TICKS ? powerUp : (aim ?? ship);
    if (planet) goal = clearOf(planet, goal, ship, rules);
    return {
      x: clamp((goal.x - ship.x) / rules.ship.speed, -1, 1),
      y: clamp((ship.y - goal.y) / rules.ship.speed, -1, 1),
      fire: aim !== undefined && distanceBetween(aim, ship) < FIRING_TOLERANCE,
    };
  };
}

function ticksAway({ z, vz }: EntityState): number {
  return -z / vz - REACTION_TICKS;
}

/** A target that is about to arrive is worth a shot only if the ship is already in line with it. */
function isWorthChasing(target: EntityState, ship: Point, rules: SpaceRules): boolean {
  const gap = distanceBetween(target, ship);
  return (
    gap < IN_LINE_TOLERANCE || ticksAway(target) > gap / rules.ship.speed + rules.laser.everyTicks
  );
}

function soonest(entities: EntityState[]): EntityState | undefined {
  const coming = entities.filter((entity) => ticksAway(entity) > 0);
  return coming.sort((a, b) => ticksAway(a) - ticksAway(b)).at(0);
}

function aimAt(target: EntityState, seed: number, tick: number, rules: SpaceRules): Point {
  const random = new Random(seed, `aim ${target.id} ${Math.floor(tick / rules.laser.everyTicks)}`);
  const error = (): number => {
    // Twelve uniform random numbers add up to a bell curve with a deviation of 1.
    let sum = -6;
    for (let i = 0; i < 12; i++) sum += random.next();
    return sum * AIM_ERROR;
  };
  const { minX, maxX, minY, maxY } = rules.field;
  return { x: clamp(target.x + error(), minX, maxX), y: clamp(target.y + error(), minY, maxY) };
}

/** Returns the goal if both goal and ship are clear of the planet, or else the nearest clear corner. */
function clearOf(planet: Point, goal: Point, ship: Point, rules: SpaceRules): Point {
  const { minX, maxX, minY, maxY } = rules.field;
  const isSafe = (point: Point): boolean =>
    distanceBetween(point, planet) > rules.planet.radius + PLANET_CLEARANCE;
  if (isSafe(goal) && isSafe(ship)) return goal;
  const corners = [minX, maxX].flatMap((x) => [minY, maxY].map((y) => ({ x, y })));
  const safeCorners = corners.filter(isSafe);
  return safeCorners.sort((a, b) => distanceBetween(a, ship) - distanceBetween(b, ship))[0] ?? goal;
}
