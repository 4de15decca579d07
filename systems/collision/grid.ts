import { Position, Previous, type Entity, type World } from '#engine';
import { GridBounds } from './grid-bounds.ts';
import { withRoom, type PairList } from './pairs.ts';

/** In cells. Widens each reach by more than 32-bit rounding can ever take away. */
const SLACK = 0.001;

/**
 * The broad phase for many bodies: a uniform grid. Each body's move is enclosed in a circle.
 * Circles no wider than a cell are tested against neighbouring cells, and wider circles search
 * further.
 */
export class Grid {
  private count = 0;
  private columns = 0;
  private rows = 0;
  private readonly bounds = new GridBounds();
  /**
   * Each body's circle: x, y and radius, in cells. 32-bit floats let more bodies fit in the CPU
   * cache. The strides (3 and 4) are literals, as a bundler would turn a named constant into a
   * slower variable.
   */
  private circles = new Float32Array(0);
  /** The circles sorted by cell, each followed by its body's index in the list. */
  private sorted = new Float32Array(0);
  /** Where each cell's bodies begin in `sorted`. */
  private starts = new Int32Array(0);
  /** The indices of the bodies that are wider than a cell. */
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
    this.countPerCell(world, bodies, radius);
    this.sumCounts();
    this.sortByCell();
    this.pairNeighbours(candidates);
    for (let i = 0; i < this.wideCount; i++) this.pairWideBody(this.wide[i], candidates);
  }

  private makeRoom(count: number): void {
    this.count = count;
    if (count > this.wide.length) {
      this.circles = new Float32Array(3 * withRoom(count));
      this.sorted = new Float32Array(4 * withRoom(count));
      this.wide = new Int32Array(withRoom(count));
    }
    // An empty border spares the search any test for the grid's edge.
    this.columns = ((this.bounds.width + SLACK) | 0) + 3;
    this.rows = ((this.bounds.height + SLACK) | 0) + 2;
    const cellCount = this.columns * this.rows;
    if (cellCount >= this.starts.length) this.starts = new Int32Array(withRoom(cellCount));
    this.starts.fill(0, 0, cellCount + 1);
  }

  private countPerCell(world: World, bodies: readonly Entity[], radius: Float64Array): void {
    const { x, y } = world.store(Position);
    const { x: fromX, y: fromY } = world.store(Previous);
    const { circles, starts, wide, columns, count } = this;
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
      starts[cellAt(Math.fround(centreX), Math.fround(centreY), columns)]++;
      if (reach > 0.5) wide[wideCount++] = i;
    }
    this.wideCount = wideCount;
  }

  /** Turns the counts in `starts` into the index at which each cell ends. */
  private sumCounts(): void {
    const { starts } = this;
    const cellCount = this.columns * this.rows;
    for (let cell = 0, sum = 0; cell <= cellCount; cell++) {
      sum = (sum + starts[cell]) | 0;
      starts[cell] = sum;
    }
  }

  /** Fills each cell backward, so that `starts` ends up with the index at which each cell begins. */
  private sortByCell(): void {
    const { circles, sorted, starts, columns, count } = this;
    for (let i = 0; i < count; i++) {
      const x = circles[3 * i];
      const y = circles[3 * i + 1];
      const slot = 4 * --starts[cellAt(x, y, columns)];
      sorted[slot] = x;
      sorted[slot + 1] = y;
      sorted[slot + 2] = circles[3 * i + 2];
      sorted[slot + 3] = i;
    }
  }

  private pairNeighbours(candidates: PairList): void {
    const { sorted, starts, columns, count } = this;
    let { pairs } = candidates;
    let length = 0;
    for (let i = 0; i < count; i++) {
      const x = sorted[4 * i];
      const y = sorted[4 * i + 1];
      const reach = sorted[4 * i + 2];
      const index = sorted[4 * i + 3] | 0;
      // Looking only ahead finds each pair once: along this row, then at the three cells below.
      const cell = cellAt(x, y, columns);
      const rowEnd = starts[cell + 2];
      const gap = starts[cell + columns - 1] - rowEnd;
      const end = starts[cell + columns + 2] - gap;
      if (length + 2 * (end - i) > pairs.length) pairs = candidates.reserve(length + 2 * (end - i));

      // No branch in here, as the processor can't guess which bodies are near. `k` hops the gap
      // between the rows by a mask, and a pair that is too far apart is written over by the next.
      for (let k = i + 1; k < end; k++) {
        const other = 4 * (k + (gap & ((rowEnd - 1 - k) >> 31)));
        const dx = sorted[other] - x;
        const dy = sorted[other + 1] - y;
        const reachSum = sorted[other + 2] + reach;
        pairs[length] = index;
        pairs[length + 1] = sorted[other + 3];
        length += 2 - 2 * +(dx * dx + dy * dy > reachSum * reachSum);
      }
    }
    candidates.count = length >> 1;
  }

  /** Adds a wide body's pairs beyond the neighbouring cells. The wider body adds each pair. */
  private pairWideBody(index: number, candidates: PairList): void {
    const { circles, sorted, starts, columns, rows } = this;
    const x = circles[3 * index];
    const y = circles[3 * index + 1];
    const reach = circles[3 * index + 2];
    const left = Math.max(x - 2 * reach, 0);
    const right = Math.min(x + 2 * reach, columns - 3);
    const bottom = Math.min(y + 2 * reach, rows - 2);
    for (let row = Math.max(y - 2 * reach, 0) | 0; row <= bottom; row++) {
      const end = 4 * starts[cellAt(right, row, columns) + 1];
      for (let other = 4 * starts[cellAt(left, row, columns)]; other < end; other += 4) {
        const dx = sorted[other] - x;
        const dy = sorted[other + 1] - y;
        const otherReach = sorted[other + 2];
        const otherIndex = sorted[other + 3] | 0;
        if (dx * dx + dy * dy > (reach + otherReach) * (reach + otherReach)) continue;
        if (otherReach > reach || (otherReach === reach && otherIndex < index)) continue;
        const cellsApart = Math.max(
          Math.abs((sorted[other] | 0) - (x | 0)),
          Math.abs(row - (y | 0)),
        );
        if (cellsApart > 1) candidates.add(index, otherIndex);
      }
    }
  }
}

function cellAt(x: number, y: number, columns: number): number {
  return (y | 0) * columns + (x | 0) + 1;
}
