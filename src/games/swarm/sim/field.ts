import type { Area } from '#engine';
import type { SwarmRules } from './rules.ts';

/** The field grows with the count, so the crowd is always as dense. */
export function fieldFor(count: number, { radius, coverage, aspect }: SwarmRules): Area {
  const height = Math.sqrt((count * Math.PI * radius * radius) / coverage / aspect);
  return { minX: 0, minY: 0, maxX: height * aspect, maxY: height };
}
