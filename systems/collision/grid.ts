import { Collider, Position, Previous } from '../../src/components/index.ts';
import type { Entity, World } from '../../src/engine/world.ts';
import type { ContactList } from './contacts.ts';

/** More cells mean fewer pairs to test, but more memory to clear and walk. */
const CELLS_PER_BODY = 2;
/** Widens each reach a hair, so that rounding never hides a contact. */
const SLACK = 1 + 1e-9;

/**
 * The broad phase. Each body's whole move fits in a circle, and a cell is as wide as the largest
 * such circle, so a body can only have met those in its own cell and the eight around it.
 */
export class Grid {
  private columns = 0;
  private count = 0;
  /** Centre x, centre y and radius of each body's circle: in query order, then sorted by cell. */
  private circles = new Float64Array(0);
  private sortedCircles = new Float64Array(0);
  private cells = new Int32Array(0);
  private sortedCells = new Int32Array(0);
  private sortedEntities = new Int32Array(0);
  /** Where each cell's bodies begin in the sorted arrays. */
  private starts = new Int32Array(0);

  /** Where the sides are joined, bodies far apart in x may touch, so x is left out. */
  fill(world: World, entities: readonly Entity[], sidesJoined: boolean): void {
    const { x, y } = world.store(Position);
    const { x: fromX, y: fromY } = world.store(Previous);
    const { radius } = world.store(Collider);
    const count = (this.count = entities.length);
    if (count > this.cells.length) this.reserve(2 * count);
    const { circles, cells } = this;

    let minX = Infinity;
    let minY = Infinity;
    let maxX = -Infinity;
    let maxY = -Infinity;
    let maxReach = 1e-9;
    for (let i = 0; i < count; i++) {
      const entity = entities[i];
      const halfX = (x[entity] - fromX[entity]) / 2;
      const halfY = (y[entity] - fromY[entity]) / 2;
      const centreX = sidesJoined ? 0 : fromX[entity] + halfX;
      const centreY = fromY[entity] + halfY;
      const reach = (radius[entity] + Math.sqrt(halfX * halfX + halfY * halfY)) * SLACK;
      circles[3 * i] = centreX;
      circles[3 * i + 1] = centreY;
      circles[3 * i + 2] = reach;
      if (centreX < minX) minX = centreX;
      if (centreX > maxX) maxX = centreX;
      if (centreY < minY) minY = centreY;
      if (centreY > maxY) maxY = centreY;
      if (reach > maxReach) maxReach = reach;
    }

    const longestSide = Math.max(maxX - minX, maxY - minY);
    const perUnit = 1 / Math.max(2 * maxReach, longestSide / Math.sqrt(CELLS_PER_BODY * count));
    // An empty border spares the search any test for the grid's edge.
    const columns = (this.columns = (((maxX - minX) * perUnit) | 0) + 3);
    const rows = (((maxY - minY) * perUnit) | 0) + 2;
    for (let i = 0; i < count; i++) {
      const column = (((circles[3 * i] - minX) * perUnit) | 0) + 1;
      cells[i] = (((circles[3 * i + 1] - minY) * perUnit) | 0) * columns + column;
    }
    this.sortByCell(entities, columns * rows);
  }

  /** Lists each pair whose circles overlap, once. */
  findCandidates(candidates: ContactList): void {
    const { sortedCircles: circles, sortedCells, sortedEntities, starts, columns, count } = this;
    candidates.count = 0;
    for (let i = 0; i < count; i++) {
      const x = circles[3 * i];
      const y = circles[3 * i + 1];
      const reach = circles[3 * i + 2];
      const cell = sortedCells[i];
      // Looking only ahead finds each pair once: first along this row, then at three cells below.
      let j = i + 1;
      let end = starts[cell + 2];
      for (let row = 0; row < 2; row++) {
        for (; j < end; j++) {
          const dx = circles[3 * j] - x;
          const dy = circles[3 * j + 1] - y;
          const both = circles[3 * j + 2] + reach;
          if (dx * dx + dy * dy <= both * both)
            candidates.add(sortedEntities[i], sortedEntities[j]);
        }
        j = starts[cell + columns - 1];
        end = starts[cell + columns + 2];
      }
    }
  }

  /** A counting sort. */
  private sortByCell(entities: readonly Entity[], cellCount: number): void {
    if (cellCount >= this.starts.length) this.starts = new Int32Array(2 * cellCount);
    const { circles, sortedCircles, cells, sortedCells, sortedEntities, starts, count } = this;
    starts.fill(0, 0, cellCount + 1);
    for (let i = 0; i < count; i++) starts[cells[i]]++;
    for (let cell = 1; cell <= cellCount; cell++) starts[cell] += starts[cell - 1];
    for (let i = 0; i < count; i++) {
      const slot = --starts[cells[i]];
      sortedCircles[3 * slot] = circles[3 * i];
      sortedCircles[3 * slot + 1] = circles[3 * i + 1];
      sortedCircles[3 * slot + 2] = circles[3 * i + 2];
      sortedCells[slot] = cells[i];
      sortedEntities[slot] = entities[i];
    }
  }

  private reserve(bodies: number): void {
    this.circles = new Float64Array(3 * bodies);
    this.sortedCircles = new Float64Array(3 * bodies);
    this.cells = new Int32Array(bodies);
    this.sortedCells = new Int32Array(bodies);
    this.sortedEntities = new Int32Array(bodies);
  }
}
