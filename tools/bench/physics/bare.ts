// The same tick with no engine. It knows that the world is flat, that every
// body has one radius and a top speed, and that each birth can take the place of a death.
import { createCrowd, type Crowd } from './births.ts';
import type { Bodies, Contender, Mode } from './contender.ts';

interface Touching extends Bodies {
  serial: Int32Array;
  partners: Int32Array;
  pairs: ArrayLike<number>;
}

interface State extends Touching {
  fromX: Float64Array;
  fromY: Float64Array;
  cells: Int32Array;
  starts: Int32Array;
  middles: Float32Array;
  sorted: Int32Array;
  pairs: Int32Array;
  columns: number;
  maxX: number;
  maxY: number;
}

const RADIUS = 4;
const TOUCH = 2 * RADIUS;
/** Two bodies whose mid-move points are further apart than this can't have touched. */
const REACH = TOUCH + 2 + 0.01;
const CELL = 14;

export function createBare(count: number, { whole }: Mode): Contender {
  const { field, x, y, vx, vy, serial, endsAt, renew } = createCrowd(count);
  const [maxX, maxY] = [field.maxX - RADIUS, field.maxY - RADIUS];
  const columns = Math.ceil(field.maxX / CELL) + 2;
  const cellCount = columns * (Math.ceil(field.maxY / CELL) + 1);
  const state: State = {
    x,
    y,
    vx,
    vy,
    serial,
    partners: new Int32Array(count).fill(-1),
    fromX: new Float64Array(count),
    fromY: new Float64Array(count),
    cells: new Int32Array(count),
    starts: new Int32Array(cellCount + 1),
    middles: new Float32Array(2 * count),
    sorted: new Int32Array(2 * count),
    pairs: new Int32Array(4 * count),
    columns,
    maxX,
    maxY,
  };
  let [tick, found] = [0, 0];
  return {
    step() {
      moveAndCount(state);
      sortByCell(state);
      found = sweep(state, findNeighbours(state));
      if (!whole) return;
      deflect(state, found);
      expire(endsAt, ++tick, renew);
    },
    bodies() {
      const order = Array.from(serial.keys()).sort((a, b) => serial[a] - serial[b]);
      const inOrder = (column: Float64Array): Float64Array =>
        Float64Array.from(order, (i) => column[i]);
      return { x: inOrder(x), y: inOrder(y), vx: inOrder(vx), vy: inOrder(vy) };
    },
    contacts: () => state.pairs.slice(0, found),
  };
}

function moveAndCount({
  x,
  y,
  vx,
  vy,
  fromX,
  fromY,
  cells,
  starts,
  columns,
  maxX,
  maxY,
}: State): void {
  // Worked out once: a bundler turns the module's constants into variables.
  const [radius, perUnit] = [RADIUS, 0.5 / CELL];
  starts.fill(0);
  for (let i = 0; i < x.length; i++) {
    const oldX = (fromX[i] = x[i]);
    const oldY = (fromY[i] = y[i]);
    let newX = oldX + vx[i];
    let newY = oldY + vy[i];
    if (newX < radius || newX > maxX) {
      newX -= 2 * (newX - (newX < radius ? radius : maxX));
      vx[i] = -vx[i];
    }
    if (newY < radius || newY > maxY) {
      newY -= 2 * (newY - (newY < radius ? radius : maxY));
      vy[i] = -vy[i];
    }
    x[i] = newX;
    y[i] = newY;
    const cell = (((oldY + newY) * perUnit) | 0) * columns + (((oldX + newX) * perUnit) | 0) + 1;
    cells[i] = cell;
    starts[cell]++;
  }
}

function sortByCell({ x, y, fromX, fromY, cells, starts, middles, sorted }: State): void {
  for (let cell = 0, sum = 0; cell < starts.length; cell++)
    starts[cell] = sum = (sum + starts[cell]) | 0;
  for (let i = 0; i < cells.length; i++) {
    const slot = 2 * --starts[cells[i]];
    middles[slot] = (x[i] + fromX[i]) * 0.5;
    middles[slot + 1] = (y[i] + fromY[i]) * 0.5;
    sorted[slot] = i;
    sorted[slot + 1] = cells[i];
  }
}

function findNeighbours({ cells, starts, middles, sorted, pairs, columns }: State): number {
  const reachSquared = REACH * REACH;
  let length = 0;
  for (let i = 0; i < cells.length; i++) {
    const x = middles[2 * i];
    const y = middles[2 * i + 1];
    const body = sorted[2 * i];
    const cell = sorted[2 * i + 1];
    const rowEnd = starts[cell + 2];
    const skip = starts[cell + columns - 1] - rowEnd;
    const end = starts[cell + columns + 2] - skip;
    for (let k = i + 1; k < end; k++) {
      const j = 2 * (k + (skip & ((rowEnd - 1 - k) >> 31)));
      const dx = middles[j] - x;
      const dy = middles[j + 1] - y;
      pairs[length] = body;
      pairs[length + 1] = sorted[j];
      length += 2 * +(dx * dx + dy * dy <= reachSquared);
    }
  }
  return length;
}

function sweep({ x, y, fromX, fromY, pairs }: State, length: number): number {
  const touchSquared = TOUCH * TOUCH;
  let kept = 0;
  for (let i = 0; i < length; i += 2) {
    const a = pairs[i];
    const b = pairs[i + 1];
    const startX = fromX[b] - fromX[a];
    const startY = fromY[b] - fromY[a];
    const moveX = x[b] - x[a] - startX;
    const moveY = y[b] - y[a] - startY;
    const moveSquared = moveX * moveX + moveY * moveY;
    const closing = -(startX * moveX + startY * moveY);
    // Clamps to 0..1 without a branch.
    const raw = closing / (moveSquared + 1e-300);
    const time = (Math.abs(raw) - Math.abs(raw - 1) + 1) * 0.5;
    const nearestX = startX + moveX * time;
    const nearestY = startY + moveY * time;
    pairs[kept] = a;
    pairs[kept + 1] = b;
    kept += 2 * +(nearestX * nearestX + nearestY * nearestY <= touchSquared);
  }
  return kept;
}

/** Turns each body away from the oldest that it touches. Arcade Physics is given this too. */
export function deflect({ x, y, vx, vy, serial, partners, pairs }: Touching, length: number): void {
  for (let i = 0; i < length; i++) {
    const body = pairs[i];
    const other = pairs[i ^ 1];
    if (partners[body] < 0 || serial[other] < serial[partners[body]]) partners[body] = other;
  }
  for (let i = 0; i < length; i++) {
    const body = pairs[i];
    const other = partners[body];
    if (other < 0) continue;
    partners[body] = -1;
    const dx = x[other] - x[body];
    const dy = y[other] - y[body];
    const closing = vx[body] * dx + vy[body] * dy;
    if (closing <= 0) continue;
    const push = (2 * closing) / (dx * dx + dy * dy);
    vx[body] -= push * dx;
    vy[body] -= push * dy;
  }
}

export function expire(endsAt: Int32Array, tick: number, renew: Crowd['renew']): void {
  for (let i = 0; i < endsAt.length; i++) if (tick >= endsAt[i]) renew(i, tick);
}
