import { clamp, length } from '#engine';
import type { Bot, EntityState, Input, RunState } from '#engine';
import { anyGate, type PickGate } from '#systems/overdrive/bot-picks';
import {
  beaconIn,
  expectedWithPerks,
  PLAIN_ERRORS,
  playAsPerson,
  type Errors,
  type BotSpec,
  type Sight,
} from '#systems/overdrive/bot-skill';
import { distanceBetween, KEY_DIRECTIONS, type Point } from '#systems/positions';
import type { AsteroidsOverdriveRules } from '../rules.ts';
import { expectedThreats, nearestPass, type ExpectedThreat, type Segment } from './threats.ts';

type Threats = readonly ExpectedThreat[];

/** What the bot knows when it makes a decision. */
interface Situation {
  readonly rules: AsteroidsOverdriveRules;
  readonly rocket: Point;
  /** The radius in which the rocket is hit. */
  readonly radius: number;
  readonly speed: number;
  readonly dashTicks: number;
  readonly threats: Threats;
  readonly goal: Goal;
}

/** A move's cost falls by `weight` for each pixel that the move ends nearer to the goal. */
type Goal = Point & { readonly weight: number };

/** A comet's lane is shown on screen, so its direction needs no judging. */
const LANE_ERRORS = { ...PLAIN_ERRORS, velocity: 0.01 };
/** The bot scores each move for `FIRST_TICKS`, followed by the best move up to the horizon. */
const FIRST_TICKS = 12;
const HORIZON_TICKS = 42;
/** Pixels of clearance below which a threat adds to a move's cost. */
const CLEARANCE = 22;
/** The bot leaves loot and rocks that are about to be this many pixels from an edge. */
const GOAL_MARGIN = 60;
/** What each outcome is worth, in pixels toward the goal. `steadiness` is for keeping the same keys. */
const WORTH = { graze: 30, smash: 70, weakPoint: 600, charge: 90, steadiness: 4 };

const errorsFor = ({ kind }: EntityState): Errors =>
  kind === 'comet' ? LANE_ERRORS : PLAIN_ERRORS;

/** A bot that grazes threats for points, dashes to smash or to escape, and flies into portals. */
export function createBot(spec: BotSpec, rules: AsteroidsOverdriveRules, pickGate = anyGate): Bot {
  return playAsPerson(spec, errorsFor, (sight) => decide(sight, rules, pickGate));
}

function decide(sight: Sight, rules: AsteroidsOverdriveRules, pickGate: PickGate): Input {
  const { player, pressed } = sight;
  const situation = assess(sight, rules, pickGate);
  const last = pressed[pressed.length - 1];
  const charges = Number(player.charges) - Number(pressed.some(({ fire }) => fire));
  let best = { x: 0, y: 0, fire: false };
  let least = Infinity;
  for (const fire of charges >= 1 && !last.fire ? [false, true] : [false]) {
    for (const move of fire ? KEY_DIRECTIONS.slice(1) : KEY_DIRECTIONS) {
      const isSteady = move.x === last.x && move.y === last.y;
      const cost = costOf(move, fire, situation) - (isSteady ? WORTH.steadiness : 0);
      if (cost < least) [best, least] = [{ ...move, fire }, cost];
    }
  }
  return best;
}

function assess(sight: Sight, rules: AsteroidsOverdriveRules, pickGate: PickGate): Situation {
  const { state, player, pressed } = sight;
  const speed = expectedWithPerks(rules, player, 'speed', rules.rocket.speed);
  const dashTicks =
    rules.dash.ticks + rules.dash.reachTicks * expectedWithPerks(rules, player, 'reach', 0);
  // The bot sees the world late, so it replays its own inputs since then to find the rocket.
  let rocket: Point = player;
  let dashing = { x: 0, y: 0, ticksLeft: 0 };
  pressed.forEach(({ x = 0, y = 0, fire }, i) => {
    if (fire && i > 0 && !pressed[i - 1].fire) dashing = { x, y, ticksLeft: dashTicks };
    const isDashing = dashing.ticksLeft-- > 0;
    const move = isDashing ? dashing : { x, y };
    rocket = endOf(fly(rocket, move, isDashing ? rules.dash.speed : speed, 0, 1, rules));
  });
  const all = state.entities.flatMap((entity) => expectedThreats(entity, sight));
  const threats = inReach(all, rocket, 0, speed * HORIZON_TICKS + dashTicks * rules.dash.speed);
  const goal = chooseGoal(state, rocket, rules, pickGate(state));
  const radius = expectedWithPerks(rules, player, 'size', rules.rocket.radius);
  return { rules, rocket, radius, speed, dashTicks, threats, goal };
}

/** The threats that come within `reach` of a place, from the tick `from` to the horizon. */
function inReach(threats: Threats, at: Point, from: number, reach: number): Threats {
  const still = { x: at.x, y: at.y, vx: 0, vy: 0, from, to: HORIZON_TICKS };
  return threats.filter((threat) => nearestPass(still, threat, threat.from).gap < reach);
}

function chooseGoal(
  state: RunState,
  rocket: Point,
  { board }: AsteroidsOverdriveRules,
  gate: EntityState | undefined,
): Goal {
  const { entities, tick } = state;
  const distanceOf = (entity: Point): number => distanceBetween(entity, rocket);
  const nearest = (wanted: (entity: EntityState) => boolean): EntityState | undefined =>
    entities.filter(wanted).sort((a, b) => distanceOf(a) - distanceOf(b))[0];
  /** Where an entity will be in half a second. */
  const ahead = ({ x, y, vx, vy }: EntityState): Point => ({ x: x + vx * 30, y: y + vy * 30 });
  const staysInside = (entity: EntityState): boolean => {
    const { x, y } = ahead(entity);
    return Math.min(x, y, board.maxX - x, board.maxY - y) > GOAL_MARGIN;
  };

  // `opensAt` is 0 on what can always be smashed, and a later tick on a boss's weak point.
  const urgent =
    beaconIn(state) ??
    nearest(({ kind }) => kind === 'heart') ??
    gate ??
    nearest(({ kind }) => kind === 'portal') ??
    nearest(({ opensAt }) => Number(opensAt) > 0 && Number(opensAt) <= tick);
  if (urgent) return { ...ahead(urgent), weight: 1.5 };
  const next =
    nearest((entity) => ['gem', 'nugget'].includes(entity.kind) && staysInside(entity)) ??
    nearest((entity) => entity.opensAt === 0 && !entity.grazed && staysInside(entity));
  const middle = { x: board.maxX / 2, y: board.maxY / 2 };
  return next ? { ...ahead(next), weight: 0.8 } : { ...middle, weight: 0.4 };
}

/** The cost of a move or dash, followed by the safest second move. */
function costOf(move: Point, isDash: boolean, situation: Situation): number {
  const { rules, rocket, speed, dashTicks, goal } = situation;
  const first = isDash
    ? fly(rocket, move, rules.dash.speed, 0, dashTicks, rules)
    : fly(rocket, move, speed, 0, FIRST_TICKS, rules);
  let { threats } = situation;
  let cost = isDash ? WORTH.charge : dangerCost(first, situation);
  if (isDash) {
    const isCrossed = (threat: ExpectedThreat): boolean =>
      threat.canSmash && nearestPass(first, threat, 0).gap < rules.rocket.radius;
    for (const threat of threats.filter(isCrossed)) {
      cost -= threat.isWeakPoint ? WORTH.weakPoint : WORTH.smash;
    }
    threats = threats.filter((threat) => !isCrossed(threat));
  }
  const turningPoint = endOf(first);
  const reach = speed * (HORIZON_TICKS - first.to) + rules.rocket.halfSize + rules.rocket.grazeGap;
  const later = { ...situation, threats: inReach(threats, turningPoint, first.to, reach) };
  const safeUntil = isDash ? dashTicks + rules.dash.graceTicks : 0;
  let least = Infinity;
  for (const next of KEY_DIRECTIONS) {
    const second = fly(turningPoint, next, speed, first.to, HORIZON_TICKS, rules);
    least = Math.min(least, dangerCost(second, later, safeUntil));
  }
  // A dash earns nothing for distance, or the bot would waste it on travel.
  const scoredPoint = isDash ? rocket : turningPoint;
  return cost + least + goal.weight * distanceBetween(goal, scoredPoint);
}

/** The cost of a flight, which grows as threats pass nearer and sooner. A safe graze lowers it. */
function dangerCost(
  segment: Segment,
  { threats, radius, rules }: Situation,
  safeUntil = 0,
): number {
  const { halfSize, grazeGap } = rules.rocket;
  let total = 0;
  for (const threat of threats) {
    const { gap, tick } = nearestPass(segment, threat, Math.max(safeUntil, threat.from));
    if (gap >= halfSize + grazeGap) continue;
    const intrusion = Math.min(radius + CLEARANCE - gap, 2 * CLEARANCE);
    const urgency = HORIZON_TICKS / (2 * tick + HORIZON_TICKS);
    if (intrusion > 0) total += intrusion * intrusion * urgency;
    if (threat.canGraze) total -= WORTH.graze * urgency;
  }
  return total;
}

/** The path from holding `move` between two ticks, as one straight segment that stays on the board. */
function fly(
  start: Point,
  move: Point,
  speed: number,
  from: number,
  to: number,
  rules: AsteroidsOverdriveRules,
): Segment {
  const { board } = rules;
  const { halfSize } = rules.rocket;
  const travel = (speed * (to - from)) / Math.max(1, length(move.x, move.y));
  const endX = clamp(start.x + move.x * travel, halfSize, board.maxX - halfSize);
  const endY = clamp(start.y + move.y * travel, halfSize, board.maxY - halfSize);
  const [vx, vy] = [(endX - start.x) / (to - from), (endY - start.y) / (to - from)];
  return { x: start.x, y: start.y, vx, vy, from, to };
}

function endOf({ x, y, vx, vy, from, to }: Segment): Point {
  return { x: x + vx * (to - from), y: y + vy * (to - from) };
}
