import { defineScratch, type World } from '#engine';
import { NO_HEAT, PERCENT_PER_HEAT, type Heat, type HeatRule } from './heat-rules.ts';

interface Rules {
  readonly heat: readonly HeatRule[];
  readonly coop: Readonly<Record<'extraHazardRate' | 'extraShotSpeed' | 'extraBossHealth', number>>;
}

/** A run's heat never changes, and systems ask for it on every tick. */
const HeatCache = defineScratch(() => ({ heat: undefined as Heat | undefined }));

function resolveHeat({ rules, options, playerCount }: World): Heat {
  const { heat: allRules, coop } = rules as Rules;
  const inForce = allRules.slice(0, Number(options.heat ?? 0));
  const base = { ...NO_HEAT, pointsFactor: 1 + (PERCENT_PER_HEAT * inForce.length) / 100 };
  const heat = inForce.reduce<Heat>((sum, { changes }) => ({ ...sum, ...changes }), base);
  const others = playerCount - 1;
  return {
    ...heat,
    hazardRate: heat.hazardRate * (1 + others * coop.extraHazardRate),
    shotSpeed: heat.shotSpeed * (1 + others * coop.extraShotSpeed),
    bossHealth: heat.bossHealth * (1 + others * coop.extraBossHealth),
  };
}

/** What the run's `heat` option changes, and what a second player adds. */
export function heatOf(world: World): Heat {
  return (world.resource(HeatCache).heat ??= resolveHeat(world));
}
