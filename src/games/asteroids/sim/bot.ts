import { clamp, length, type Bot, type EntityState, type RunState } from 'liftoff-arcade/engine';
import { KEY_DIRECTIONS, type Point } from 'liftoff-arcade/systems';
import type { AsteroidsRules } from './rules.ts';

const LOOK_AHEAD_TICKS = 36;
/** Pixels of clearance below which a rock adds to a move's cost. */
const CLEARANCE = 30;
/** The bot decides only this often, so fast rocks catch it out as they would a person. */
const REACTION_TICKS = 6;

export function createBot(_seed: number, rules: AsteroidsRules): Bot {
  let move = KEY_DIRECTIONS[0];
  return (state) => {
    if (state.tick % REACTION_TICKS === 0) move = chooseMove(state, rules);
    return { ...move };
  };
}

/** Tries each move against the paths of the rocks in sight, and takes the safest useful one. */
function chooseMove(state: RunState, rules: AsteroidsRules): Point {
  // The player is spawned first, so it is the first entity.
  const rocket = state.entities[0];
  const rocks = state.entities.filter(
    (entity) => entity.kind === 'asteroid' && isInSight(entity, rules),
  );
  const goal = chooseGoal(state, rules);
  const costs = KEY_DIRECTIONS.map((move) => {
    const velocity = velocityOf(move, rocket, rules);
    const distanceLeft = length(
      goal.x - rocket.x - velocity.x * REACTION_TICKS,
      goal.y - rocket.y - velocity.y * REACTION_TICKS,
    );
    return rocks.reduce((sum, rock) => sum + costOf(rocket, velocity, rock, rules), distanceLeft);
  });
  return KEY_DIRECTIONS[costs.indexOf(Math.min(...costs))];
}

function isInSight({ x, y }: Point, { board, halfSize }: AsteroidsRules): boolean {
  return x > -halfSize && x < board.maxX + halfSize && y > -halfSize && y < board.maxY + halfSize;
}

function chooseGoal({ entities, stats }: RunState, { board }: AsteroidsRules): Point {
  const shield = stats.shielded ? undefined : entities.find(({ kind }) => kind === 'shield');
  const portal = entities.find(({ kind }) => kind === 'portal');
  return portal ?? shield ?? { x: board.maxX / 2, y: board.maxY / 2 };
}

/** The mean velocity over the look-ahead, which an edge may cut short. */
function velocityOf(move: Point, rocket: Point, rules: AsteroidsRules): Point {
  const { board, halfSize } = rules;
  const travel = (rules.rocket.speed * LOOK_AHEAD_TICKS) / Math.max(1, length(move.x, move.y));
  const endX = clamp(rocket.x + move.x * travel, halfSize, board.maxX - halfSize);
  const endY = clamp(rocket.y + move.y * travel, halfSize, board.maxY - halfSize);
  return { x: (endX - rocket.x) / LOOK_AHEAD_TICKS, y: (endY - rocket.y) / LOOK_AHEAD_TICKS };
}

/** The cost of a rock, which grows as its closest pass gets nearer and sooner. */
function costOf(rocket: Point, velocity: Point, rock: EntityState, rules: AsteroidsRules): number {
  const x = rock.x - rocket.x;
  const y = rock.y - rocket.y;
  const vx = rock.vx - velocity.x;
  const vy = rock.vy - velocity.y;
  const ticks = clamp(-(x * vx + y * vy) / (vx * vx + vy * vy + 1e-9), 1, LOOK_AHEAD_TICKS);
  const gap = length(x + vx * ticks, y + vy * ticks) - rules.rocket.radius - rules.asteroid.radius;
  const intrusion = Math.max(0, CLEARANCE - gap);
  return (intrusion * intrusion * LOOK_AHEAD_TICKS) / (ticks + LOOK_AHEAD_TICKS);
}
