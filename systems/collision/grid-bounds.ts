import { length, Position, Previous, type Entity, type World } from '#engine';

const SAMPLES = 128;
/** Sampling a list in steps of the golden ratio avoids any pattern in its order. */
const GOLDEN_SHARE = 0.6180339887;
/** The share of the grid's size that is added on each side, for bodies that the sample missed. */
const PADDING = 0.02;
/** More cells mean fewer pairs to test, but more memory to clear and walk. */
const CELLS_PER_BODY = 5;
/** Past this, a 32-bit float is too coarse for a place within a cell. */
const MOST_CELLS_ACROSS = 2048;

/**
 * The grid's position and cell size, estimated from a sample of the bodies. They affect only speed,
 * and never which pairs are found.
 */
export class GridBounds {
  // Placeholders. Starting with fractions makes V8 store these fields as floats from the start.
  left = 0.5;
  top = 0.5;
  cellsPerUnit = 0.5;
  /** In cells. */
  width = 0.5;
  height = 0.5;

  fit(world: World, bodies: readonly Entity[], radius: Float64Array, wrapsInX: boolean): void {
    const { x, y } = world.store(Position);
    const { x: fromX, y: fromY } = world.store(Previous);
    const samples = Math.min(SAMPLES, bodies.length);
    let minX = Infinity;
    let minY = Infinity;
    let maxX = -Infinity;
    let maxY = -Infinity;
    let mostReach = 0;
    let totalReach = 0;
    for (let i = 0; i < samples; i++) {
      const body = bodies[Math.floor(((i * GOLDEN_SHARE) % 1) * bodies.length)];
      const reach = radius[body] + length(x[body] - fromX[body], y[body] - fromY[body]) / 2;
      minX = Math.min(minX, x[body]);
      maxX = Math.max(maxX, x[body]);
      minY = Math.min(minY, y[body]);
      maxY = Math.max(maxY, y[body]);
      mostReach = Math.max(mostReach, reach);
      totalReach += reach;
    }
    const width = wrapsInX ? 0 : (maxX - minX) * (1 + 2 * PADDING);
    const height = (maxY - minY) * (1 + 2 * PADDING);
    const cell = Math.max(
      // Wide enough for the usual body, but not for one that is far above the mean.
      Math.min(2.1 * mostReach, (3 * totalReach) / samples),
      Math.sqrt((width * height) / (CELLS_PER_BODY * bodies.length)),
      Math.max(width, height) / Math.min(MOST_CELLS_ACROSS, bodies.length),
      1e-9,
    );
    this.left = minX - PADDING * width;
    this.top = minY - PADDING * height;
    this.cellsPerUnit = 1 / cell;
    // An infinite size gives NaN here, and then the grid has one cell.
    this.width = width / cell || 0;
    this.height = height / cell || 0;
  }
}
