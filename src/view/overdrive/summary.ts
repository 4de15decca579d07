import { Hearts } from '#components/overdrive';
import { stringOf, type World } from '#engine';
import { heldPerks, perkLevel } from '#systems/overdrive/perk';
import { currentStage } from '#systems/overdrive/stages';
import { pictureUrl, svgNamed, type RunSummary } from '#view';
import type { ByKind, EnemyView, GameOverCause } from './enemy-views.ts';
import { perkIconUrl } from './perks.ts';

/** Sums up a run that has lost its last heart. `pictures` are the text of each SVG, by path. */
export function gameOverSummary(
  world: World,
  enemies: ByKind<Pick<EnemyView, 'gameOver'>>,
  pictures: Readonly<Record<string, string>>,
  otherCause?: GameOverCause,
): RunSummary {
  const lastHitBy = stringOf(world.store(Hearts).lastTakenBy[world.player]);
  const cause = enemies[lastHitBy]?.gameOver ?? otherCause;
  const perks = heldPerks(world, world.player).map((perk) => ({
    name: perk.name,
    icon: perkIconUrl(perk),
    level: perkLevel(world, world.player, perk.id),
  }));
  return {
    verdict: 'Game over',
    cause: cause?.text ?? 'Out of hearts',
    picture: cause && pictureUrl(svgNamed(pictures, cause.picture)),
    reached: `Stage ${world.stats.stage} · ${currentStage(world).name}`,
    perks,
  };
}
