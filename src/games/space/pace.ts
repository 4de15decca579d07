import type { SpaceStats, SpaceWorld } from '../../components/space.ts';
import { clamp } from '../../engine/maths.ts';
import type { SpaceRules } from './rules.ts';

/** What the level, and past the last level the score, multiplies hazards' rate or speed by. */
export function paceFactor(of: 'rate' | 'speed', stats: SpaceStats, rules: SpaceRules): number {
  const { levels, overtime } = rules;
  const level = levels[clamp(Math.floor(stats.level), 1, levels.length) - 1];
  const pointsPast = Math.max(0, stats.score - levels[levels.length - 1].fromScore);
  const factor = level[of] + Math.floor(pointsPast / overtime.points) * overtime[of];
  return of === 'rate' ? Math.min(factor, overtime.topRate) : factor;
}

/** Changes whenever `paceFactor` might. */
export function paceStage({ stats }: SpaceWorld): number {
  return 100 * stats.score + stats.level;
}
