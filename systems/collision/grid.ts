import { Position, Previous, type Entity, type World } from '#engine';
import { GridBounds } from './grid-bounds.ts';
import { withRoom, type PairList } from './pairs.ts';

/** In cells. Widens each reach by more than 32-bit rounding can ever take away. */
const SLACK = 0.001;
/** How many bodies are paired at a time, so that their queue stays in the CPU cache. */
const BATCH = 1024;
/** The cells that each body is paired with. */
const NEIGHBOURS = 5;

/**
 * The broad phase for many bodies: a uniform grid, with a linked list of the bodies in each cell.
 * Each body's move is enclosed in a circle. Circles no wider than a cell are tested against
 * neighbouring cells, and wider circles search further.
 *
 * A body is known here by its index in the list, and -1 stands for none. The loops have no branch
 * that depends on where bodies are, as the processor can't guess it: an entry is always written,
 * and the next is written over it unless it counts.
 */
export class Grid {
  private count = 0;
  private columns = 0;
  private rows = 0;
  private readonly bounds = new GridBounds();
  /**
   * Each body's circle: x, y and radius, in cells. 32-bit floats let more bodies fit in the CPU
   * cache. The stride is a literal, as a bundler would turn a named constant into a slower variable.
   */
  private circles = new Float32Array(0);
  /** By cell: its first body. */
  private firsts = new Int32Array(0);
  /** By body: its cell, and the next body in that cell. */
  private cells = new Int32Array(0);
  private nexts = new Int32Array(0);
  /** The pairs that are still to be tested. Each stands for the rest of its second body's cell too. */
  private queue = new Int32Array(0);
  /** The bodies that are wider than a cell. */
  private wide = new Int32Array(0);
  private wideCount = 0;

  /**
   * Lists each pair whose circles overlap, once, by their indices in `bodies`. `radius` is indexed
   * by entity. In a world that wraps in x, bodies far apart in x may touch, so only y is compared.
   */
  pair(
    world: World,
    bodies: readonly Entity[],
    radius: Float64Array,
    wrapsInX: boolean,
    candidates: PairList,
  ): void {
    this.bounds.fit(world, bodies, radius, wrapsInX);
    this.makeRoom(bodies.length);
    this.fillCells(world, bodies, radius);
    candidates.count = 0;
    for (let from = 0; from < this.count; from += BATCH) {
      let length = this.queueNeighbours(from, Math.min(from + BATCH, this.count));
      while (length > 0) length = this.testQueue(length, candidates);
    }
    for (let i = 0; i < this.wideCount; i++) this.pairWideBody(this.wide[i], candidates);
  }

  private makeRoom(count: number): void {
    this.count = count;
    if (count > this.wide.length) {
      this.circles = new Float32Array(3 * withRoom(count));
      this.cells = new Int32Array(withRoom(count));
      this.nexts = new Int32Array(withRoom(count));
      this.wide = new Int32Array(withRoom(count));
      this.queue = new Int32Array(2 * NEIGHBOURS * Math.min(withRoom(count), BATCH));
    }
    // An empty border spares the search any test for the grid's edge.
    this.columns = ((this.bounds.width + SLACK) | 0) + 3;
    this.rows = ((this.bounds.height + SLACK) | 0) + 2;
    const cellCount = this.columns * this.rows;
    if (cellCount > this.firsts.length) this.firsts = new Int32Array(withRoom(cellCount));
    this.firsts.fill(-1, 0, cellCount);
  }

  private fillCells(world: World, bodies: readonly Entity[], radius: Float64Array): void {
    const { x, y } = world.store(Position);
    const { x: fromX, y: fromY } = world.store(Previous);
    const { circles, firsts, cells, nexts, wide, columns, count } = this;
    const { left, top, cellsPerUnit, width, height } = this.bounds;
    // The unary plus tells V8, once and outside the loop, that this is a number.
    const slack = +SLACK;
    let wideCount = 0;
    for (let i = 0; i < count; i++) {
      const body = bodies[i];
      const halfX = (x[body] - fromX[body]) * 0.5;
      const halfY = (y[body] - fromY[body]) * 0.5;
      const reach =
        (radius[body] + Math.sqrt(halfX * halfX + halfY * halfY)) * cellsPerUnit + slack;
      let centreX = (fromX[body] + halfX - left) * cellsPerUnit;
      let centreY = (fromY[body] + halfY - top) * cellsPerUnit;
      // A body outside the bounds moves to their edge, which never parts two bodies that touch.
      if (!(centreX >= 0 && centreX <= width)) centreX = centreX > 0 ? width : 0;
      if (!(centreY >= 0 && centreY <= height)) centreY = centreY > 0 ? height : 0;
      circles[3 * i] = centreX;
      circles[3 * i + 1] = centreY;
      circles[3 * i + 2] = reach;
      const cell = (cells[i] = cellAt(centreX, centreY, columns));
      nexts[i] = firsts[cell];
      firsts[cell] = i;
      if (reach > 0.5) wide[wideCount++] = i;
    }
    this.wideCount = wideCount;
  }

  /** Looking only ahead finds each pair once: in the cell, to its right, and in the three below. */
  private queueNeighbours(from: number, until: number): number {
    const { firsts, cells, nexts, queue, columns } = this;
    let length = 0;
    for (let body = from; body < until; body++) {
      const cell = cells[body];
      const below = (cell + columns) | 0;
      length = enqueue(queue, length, body, nexts[body]);
      length = enqueue(queue, length, body, firsts[(cell + 1) | 0]);
      length = enqueue(queue, length, body, firsts[(below - 1) | 0]);
      length = enqueue(queue, length, body, firsts[below]);
      length = enqueue(queue, length, body, firsts[(below + 1) | 0]);
    }
    return length;
  }

  /** Tests each pair in the queue, and leaves there the pairs that follow. Returns its new length. */
  private testQueue(length: number, candidates: PairList): number {
    const { circles, nexts, queue } = this;
    let found = 2 * candidates.count;
    const pairs = candidates.reserve(found + length);
    let kept = 0;
    for (let at = 0; at < length; at += 2) {
      const body = queue[at];
      const other = queue[at + 1];
      const dx = circles[3 * other] - circles[3 * body];
      const dy = circles[3 * other + 1] - circles[3 * body + 1];
      const reach = circles[3 * other + 2] + circles[3 * body + 2];
      pairs[found] = body;
      pairs[found + 1] = other;
      found += 2 - 2 * +(dx * dx + dy * dy > reach * reach);
      kept = enqueue(queue, kept, body, nexts[other]);
    }
    candidates.count = found >> 1;
    return kept;
  }

  /** Adds a wide body's pairs beyond the neighbouring cells. The wider body adds each pair. */
  private pairWideBody(body: number, candidates: PairList): void {
    const { circles, firsts, nexts, columns, rows } = this;
    const x = circles[3 * body];
    const y = circles[3 * body + 1];
    const reach = circles[3 * body + 2];
    const ownColumn = (this.cells[body] % columns) - 1;
    const ownRow = (this.cells[body] / columns) | 0;
    const right = Math.min(x + 2 * reach, columns - 3);
    const bottom = Math.min(y + 2 * reach, rows - 2);
    for (let row = Math.max(y - 2 * reach, 0) | 0; row <= bottom; row++) {
      for (let column = Math.max(x - 2 * reach, 0) | 0; column <= right; column++) {
        if (Math.abs(column - ownColumn) <= 1 && Math.abs(row - ownRow) <= 1) continue;
        for (let other = firsts[cellAt(column, row, columns)]; other >= 0; other = nexts[other]) {
          const dx = circles[3 * other] - x;
          const dy = circles[3 * other + 1] - y;
          const otherReach = circles[3 * other + 2];
          if (dx * dx + dy * dy > (reach + otherReach) * (reach + otherReach)) continue;
          if (otherReach < reach || (otherReach === reach && other > body))
            candidates.add(body, other);
        }
      }
    }
  }
}

// Here and above, `| 0` and `imul` spare V8 a check for overflow.
function cellAt(x: number, y: number, columns: number): number {
  return (Math.imul(y | 0, columns) + (x | 0) + 1) | 0;
}

/** Returns the queue's new length, which is the old one if `other` is -1. */
function enqueue(queue: Int32Array, length: number, body: number, other: number): number {
  queue[length] = body;
  queue[(length + 1) | 0] = other;
  return (length + 2 + ((other >> 31) << 1)) | 0;
}
