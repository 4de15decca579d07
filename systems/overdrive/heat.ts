import { defineScratch, type World } from '#engine';
import { NO_HEAT, PERCENT_PER_HEAT, type Heat, type HeatRule } from './heat-rules.ts';

/** A run's heat never changes, and systems ask for it on every tick. */
const HeatCache = defineScratch(() => ({ heat: undefined as Heat | undefined }));

function resolveHeat({ rules, options }: World): Heat {
  const inForce = (rules as { heat: readonly HeatRule[] }).heat.slice(0, Number(options.heat ?? 0));
  const base = { ...NO_HEAT, pointsFactor: 1 + (PERCENT_PER_HEAT * inForce.length) / 100 };
  return inForce.reduce<Heat>((heat, { changes }) => ({ ...heat, ...changes }), base);
}

/** What the run's `heat` option changes. */
export function heatOf(world: World): Heat {
  return (world.resource(HeatCache).heat ??= resolveHeat(world));
}
