import { length, type Area, type Random } from '#engine';
import type { Point } from './positions.ts';

export interface CrossingSpec {
  readonly speed: number;
  /** Half the entity's width, as drawn. */
  readonly halfSize: number;
  /** The time from spawning until the entity's rim reaches the board. */
  readonly approachTicks: number;
  /** How far a random crossing keeps from the corners. */
  readonly cornerInset?: number;
}

/** Where something starts, and its velocity. */
export interface Trajectory extends Point {
  readonly vx: number;
  readonly vy: number;
}

export const Edge = { left: 0, right: 1, top: 2, bottom: 3 } as const;
const SIDE_LANE_WIDTH = 85;

/** The length of an edge. */
export function spanOf(board: Area, edge: number): number {
  return edge < Edge.top ? board.maxY - board.minY : board.maxX - board.minX;
}

/** A path from off the board that enters `entry` along `edge`, and leaves `exit` along the opposite one. */
export function crossing(
  board: Area,
  edge: number,
  entry: number,
  exit: number,
  { speed, halfSize, approachTicks }: CrossingSpec,
): Trajectory {
  const isSideways = edge < Edge.top;
  const depth = spanOf(board, isSideways ? Edge.top : Edge.left);
  const drift = exit - entry;
  const crossingsPerTick = speed / length(depth, drift);
  const inward = depth * crossingsPerTick;
  const along = drift * crossingsPerTick;

  const ticksToEdge = approachTicks + halfSize / inward;
  const outside = inward * ticksToEdge;
  const [across, acrossSpeed] = edge % 2 === 0 ? [-outside, inward] : [depth + outside, -inward];
  const start = entry - along * ticksToEdge;
  return isSideways
    ? { x: board.minX + across, y: board.minY + start, vx: acrossSpeed, vy: along }
    : { x: board.minX + start, y: board.minY + across, vx: along, vy: acrossSpeed };
}

/** A crossing between random points of a random edge and its opposite. */
export function randomCrossing(board: Area, random: Random, spec: CrossingSpec): Trajectory {
  const inset = spec.cornerInset ?? 0;
  const edge = random.below(4);
  const end = spanOf(board, edge) - inset;
  return crossing(board, edge, random.between(inset, end), random.between(inset, end), spec);
}

/** A crossing that keeps within `SIDE_LANE_WIDTH` pixels of one side of the board. */
export function randomSideLane(board: Area, random: Random, spec: CrossingSpec): Trajectory {
  const edge = random.below(4);
  const from = random.below(2) * (spanOf(board, edge) - SIDE_LANE_WIDTH);
  const to = from + SIDE_LANE_WIDTH;
  return crossing(board, edge, random.between(from, to), random.between(from, to), spec);
}
