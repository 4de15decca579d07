import type { Result } from '#storage/results';
import type { Manifest } from '#view/manifest';
import type { Mission } from '#view/missions';
import { formatNumber } from '#view/ui/format';
import { medalsOf } from '#view/ui/medals';

/** A goal is in reach of a run that got at least this share of the way to it. */
const IN_REACH = 0.5;

export interface Goal {
  readonly text: string;
  /** What is still missing, as in "340 to go" or "3/5". */
  readonly gap: string;
  /** How much of it the run did, from 0 to 1. */
  readonly share: number;
  readonly mission?: Mission;
}

/** What a run with no medal came closest to. If nothing was in reach, that is the next stage. */
export function nearestGoal(
  manifest: Manifest,
  result: Result,
  missions: readonly Mission[],
  best: Result | undefined,
): Goal {
  const { score, stage = 1 } = result.stats;
  const toScore = (text: string, target = 0): Goal => ({
    text,
    gap: `${formatNumber(target - score)} to go`,
    share: score / target,
  });
  const toFinish = (mission: Mission): Goal => {
    const count = result.missions?.[mission.id] ?? 0;
    const { text, goal } = mission;
    return { text, gap: `${Math.floor(count)}/${goal}`, share: count / goal, mission };
  };
  const goals = [
    toScore('Win bronze', medalsOf(manifest, result)?.bronze),
    toScore('Beat your best', best?.stats.score),
    ...missions.map(toFinish),
  ];
  const inReach = goals.filter(({ share }) => share >= IN_REACH && share < 1);
  const nextStage = { text: `Reach stage ${stage + 1}`, gap: '', share: stage / (stage + 1) };
  return inReach.sort((a, b) => b.share - a.share).at(0) ?? nextStage;
}
