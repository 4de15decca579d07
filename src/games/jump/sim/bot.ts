import { clamp, type Bot, type EntityState, type RunState } from 'liftoff-arcade/engine';
import { wrappedDistance } from 'liftoff-arcade/systems';
import type { JumpRules } from './rules.ts';

/** The bot picks its platform again this often, and after any event. */
const RETHINK_TICKS = 8;
/** Close enough to the target to let go of the keys, in pixels. */
const STEERING_TOLERANCE = 3;
/** The bot counts on a landing only if its feet overlap the platform by this many pixels. */
const LANDING_MARGIN = 8;

interface Plan {
  x: number;
  /** The y of the platform's top or, on a miss, the view's bottom plus the distance missed by. */
  cost: number;
}

/** Picks the highest platform that it can reach in this jump, and steers for it with two keys. */
export function createBot(_seed: number, rules: JumpRules): Bot {
  let targetX = rules.view.width / 2;
  return (state) => {
    // The player is spawned first, so it is the first entity.
    const hopper = state.entities[0];
    if (state.events.length > 0 || state.tick % RETHINK_TICKS === 0) {
      const plans = state.entities.flatMap((entity) => planFor(entity, state, rules) ?? []);
      targetX = plans.sort((a, b) => a.cost - b.cost).at(0)?.x ?? targetX;
    }
    return { x: steer(hopper.x, hopper.vx, targetX, rules) };
  };
}

function planFor(platform: EntityState, state: RunState, rules: JumpRules): Plan | undefined {
  if (platform.kind === 'player' || platform.kind === 'breakablePlatform') return undefined;
  const { player, view } = rules;
  const { width, height } = platform.kind === 'spring' ? rules.spring : rules.platform;
  const hopper = state.entities[0];
  const top = platform.y - height / 2;

  let [feet, vy, ticks] = [hopper.y + player.height / 2, hopper.vy, 0];
  let peak = feet;
  for (; vy <= 0 || feet < top; ticks++) {
    feet += vy;
    vy += player.gravity;
    peak = Math.min(peak, feet);
  }
  const cameraY = Math.min(Number(state.stats.cameraY), peak - (player.height + view.height) / 2);
  if (ticks === 0 || peak > top + height || top >= cameraY + view.height) return undefined;

  const carrier = state.entities.find(({ id }) => id === platform.parent) ?? platform;
  // Where the platform will be, allowing for one turn at an edge.
  const [straight, margin] = [carrier.x + carrier.vx * ticks, rules.platform.width / 2];
  const x = platform.x - carrier.x + (2 * clamp(straight, margin, view.width - margin) - straight);
  const reach = width / 2 + player.width / 2 - player.footInset - LANDING_MARGIN;
  const miss = Math.abs(wrappedDistance(x - predictX(hopper, x, ticks, rules), view.width)) - reach;
  return { x, cost: miss > 0 ? cameraY + view.height + miss : top };
}

/** The player's x after steering toward `targetX` for `ticks`. */
function predictX(hopper: EntityState, targetX: number, ticks: number, rules: JumpRules): number {
  let { x, vx } = hopper;
  const { acceleration, friction, topSpeed } = rules.player;
  for (let tick = 0; tick < ticks; tick++) {
    const push = steer(x, vx, targetX, rules);
    if (push * vx <= 0) vx -= clamp(vx, -friction, friction);
    vx = clamp(vx + push * acceleration, -topSpeed, topSpeed);
    x += vx;
  }
  return x;
}

/** Pushes toward the target from the point where braking now would stop it. */
function steer(x: number, vx: number, targetX: number, rules: JumpRules): number {
  const brakingDistance =
    (vx * Math.abs(vx)) / (2 * (rules.player.acceleration + rules.player.friction));
  const error = wrappedDistance(targetX - x - brakingDistance, rules.view.width);
  return Math.abs(error) < STEERING_TOLERANCE ? 0 : Math.sign(error);
}
