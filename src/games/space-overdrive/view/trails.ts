import type { Point } from '#view';
import type { DrawContext } from './drawers/context.ts';

const FADE_SECONDS = 0.45;
/** A trail gains a point this often, so that a high frame rate adds no more points. */
const POINT_EVERY_SECONDS = 1 / 30;

/** The curling trails of missiles, which linger for a moment after the missile has gone. */
export class Trails {
  private readonly trails = new Map<number, { at: Point; time: number }[]>();

  extend(id: number, at: Point, time: number): void {
    const trail = this.trails.get(id) ?? [];
    if (time - (trail.at(-1)?.time ?? -Infinity) >= POINT_EVERY_SECONDS) trail.push({ at, time });
    this.trails.set(id, trail);
  }

  draw({ painter, time }: DrawContext): void {
    for (const [id, trail] of this.trails) {
      while (trail.length > 0 && time - trail[0].time > FADE_SECONDS) trail.shift();
      if (trail.length === 0) this.trails.delete(id);
      for (let i = 1; i < trail.length; i++) {
        const freshness = 1 - (time - trail[i].time) / FADE_SECONDS;
        // Each streak reaches two points back, so that the streaks' thin ends overlap.
        const tail = trail[Math.max(0, i - 2)].at;
        painter.streak(trail[i].at, tail, 0.5 - 0.15 * freshness, 0xd8ffe0, 0.8 * freshness);
      }
    }
  }
}
