import { Lifetime } from '#components/index';
import { defineComponent, float, int, length, Position, type Entity, type World } from '#engine';
import type { BreakerSettings } from './breakers.ts';
import { isCrowded } from './stages.ts';

export interface FlameRules {
  /** A flame of strength 1 burns for `ticks`. */
  readonly flame: BreakerSettings & { readonly ticks: number };
}

/** Where the player's latest flame was laid. Afterburn lays them until the tick `laysUntil`. */
export const FlameTrail = defineComponent('FlameTrail', {
  lastX: float(),
  lastY: float(),
  laysUntil: int(),
});

/** Flames are this many radii apart, which leaves no gap between them. */
const SPACING = 1.5;

/** Leaves a flame where the player is, if they have moved on from the last one. */
export function layFlames(world: World<FlameRules>, player: Entity, strength: number): void {
  const { radius, ticks } = world.rules.flame;
  const { lastX, lastY } = world.store(FlameTrail);
  const { x, y } = world.store(Position);
  const moved = length(x[player] - lastX[player], y[player] - lastY[player]);
  if (moved < SPACING * radius || isCrowded(world)) return;
  [lastX[player], lastY[player]] = [x[player], y[player]];
  const flame = world.spawn('flame', { x: x[player], y: y[player] });
  world.store(Lifetime).endsAt[flame] = world.tick + strength * ticks;
}
