import { Position, Previous } from '../../src/components/index.ts';
import type { Entity, World } from '../../src/engine/world.ts';
import { withRoom, type PairList } from './pairs.ts';

/** More cells mean fewer pairs to test, but more memory to clear and walk. */
const CELLS_PER_BODY = 3;
/** In cells. Widens each reach by more than 32-bit rounding can ever take away. */
const SLACK = 0.001;

/**
 * The broad phase. Each body's whole move fits in a circle, and a cell is as wide as the largest
 * such circle, so a body can only have met those in its own cell and the eight around it.
 */
export class Grid {
  private count = 0;
  private columns = 0;
  private rows = 0;
  private readonly frame = { left: 0.5, top: 0.5, cellsPerUnit: 0.5 };
  /** Each body's circle in the world, in query order: x, y and radius. */
  private circles = new Float64Array(0);
  private cells = new Int32Array(0);
  /**
   * By cell: x, y and reach in cells, then the entity. Packed small, as a crowd's speed is a matter
   * of what fits in the cache. The strides are literals, as a bundler makes a constant a variable.
   */
  private sorted = new Float32Array(0);
  /** Where each cell's bodies begin in `sorted`. */
  private starts = new Int32Array(0);

  /**
   * `radius` holds, by entity, a circle round all its shapes. Where the sides are joined, bodies far
   * apart in x may touch, so x is left out.
   */
  fill(
    world: World,
    entities: readonly Entity[],
    radius: Float64Array,
    sidesJoined: boolean,
  ): void {
    this.count = entities.length;
    if (this.count > this.cells.length) {
      const room = Math.min(withRoom(this.count), world.entities.capacity);
      this.circles = new Float64Array(3 * room);
      this.cells = new Int32Array(room);
      this.sorted = new Float32Array(4 * room);
    }
    this.measure(world, entities, radius, sidesJoined);
    this.countPerCell();
    this.sortByCell(entities);
  }

  /** Lists each pair whose circles overlap, once. */
  findCandidates(candidates: PairList): void {
    const { sorted, starts, columns, count } = this;
    let { pairs } = candidates;
    let length = 0;
    for (let i = 0; i < count; i++) {
      const x = sorted[4 * i];
      const y = sorted[4 * i + 1];
      const reach = sorted[4 * i + 2];
      const entity = sorted[4 * i + 3] | 0;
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
        const both = sorted[other + 2] + reach;
        pairs[length] = entity;
        pairs[length + 1] = sorted[other + 3];
        length += 2 - 2 * +(dx * dx + dy * dy > both * both);
      }
    }
    candidates.count = length >> 1;
  }

  /** Finds the circles, and lays the grid over them. */
  private measure(
    world: World,
    entities: readonly Entity[],
    radius: Float64Array,
    sidesJoined: boolean,
  ): void {
    const { x, y } = world.store(Position);
    const { x: fromX, y: fromY } = world.store(Previous);
    const { circles, count, frame } = this;
    let minX = Infinity;
    let minY = Infinity;
    let maxX = -Infinity;
    let maxY = -Infinity;
    let maxReach = 1e-9;
    for (let i = 0; i < count; i++) {
      const entity = entities[i];
      const halfX = (x[entity] - fromX[entity]) * 0.5;
      const halfY = (y[entity] - fromY[entity]) * 0.5;
      const centreX = sidesJoined ? 0 : fromX[entity] + halfX;
      const centreY = fromY[entity] + halfY;
      const reach = radius[entity] + Math.sqrt(halfX * halfX + halfY * halfY);
      circles[3 * i] = centreX;
      circles[3 * i + 1] = centreY;
      circles[3 * i + 2] = reach;
      if (centreX < minX) minX = centreX;
      if (centreX > maxX) maxX = centreX;
      if (centreY < minY) minY = centreY;
      if (centreY > maxY) maxY = centreY;
      if (reach > maxReach) maxReach = reach;
    }
    const sparseSide = Math.max(maxX - minX, maxY - minY) / Math.sqrt(CELLS_PER_BODY * count);
    frame.left = minX;
    frame.top = minY;
    frame.cellsPerUnit = (1 - 2 * SLACK) / Math.max(2 * maxReach, sparseSide);
    // An empty border spares the search any test for the grid's edge.
    this.columns = (((maxX - minX) * frame.cellsPerUnit + SLACK) | 0) + 3;
    this.rows = (((maxY - minY) * frame.cellsPerUnit + SLACK) | 0) + 2;
  }

  /** Leaves in `starts` where each cell ends. */
  private countPerCell(): void {
    const { circles, cells, columns, count } = this;
    const { left, top, cellsPerUnit } = this.frame;
    const cellCount = columns * this.rows;
    if (cellCount >= this.starts.length) this.starts = new Int32Array(withRoom(cellCount));
    const starts = this.starts.fill(0, 0, cellCount + 1);
    for (let i = 0; i < count; i++) {
      const x = Math.fround((circles[3 * i] - left) * cellsPerUnit);
      const y = Math.fround((circles[3 * i + 1] - top) * cellsPerUnit);
      const cell = cellAt(x, y, columns);
      cells[i] = cell;
      starts[cell]++;
    }
    for (let cell = 0, sum = 0; cell <= cellCount; cell++) {
      sum = (sum + starts[cell]) | 0;
      starts[cell] = sum;
    }
  }

  /** Fills each cell from its end, which leaves in `starts` where it begins. */
  private sortByCell(entities: readonly Entity[]): void {
    const { circles, cells, sorted, starts, count } = this;
    const { left, top, cellsPerUnit } = this.frame;
    for (let i = 0; i < count; i++) {
      const slot = 4 * --starts[cells[i]];
      sorted[slot] = (circles[3 * i] - left) * cellsPerUnit;
      sorted[slot + 1] = (circles[3 * i + 1] - top) * cellsPerUnit;
      sorted[slot + 2] = circles[3 * i + 2] * cellsPerUnit + SLACK;
      sorted[slot + 3] = entities[i];
    }
  }
}

function cellAt(x: number, y: number, columns: number): number {
  return (y | 0) * columns + (x | 0) + 1;
}
