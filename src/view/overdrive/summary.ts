import trophy from '#assets/arcade/trophy.svg';
import { Hearts } from '#components/overdrive';
import { stringOf, type World } from '#engine';
import { heldEvolutions } from '#systems/overdrive/evolution';
import { heldPerks, perkLevel } from '#systems/overdrive/perk';
import { currentStage } from '#systems/overdrive/stages';
import { pictureUrl, svgNamed, type RunSummary } from '#view';
import { upgradeOf } from './catalogue.ts';
import type { ByKind, EnemyView, GameOverCause } from './enemy-views.ts';

/** Sums up a run that has lost its last heart. `pictures` are the text of each SVG, by path. */
export function gameOverSummary(
  world: World,
  enemies: ByKind<Pick<EnemyView, 'gameOver'>>,
  pictures: Readonly<Record<string, string>>,
  otherCause?: GameOverCause,
): RunSummary {
  const lastHitBy = stringOf(world.store(Hearts).lastTakenBy[world.player]);
  const cause = enemies[lastHitBy]?.gameOver ?? otherCause;
  const { player } = world;
  return {
    verdict: 'Game over',
    cause: cause?.text ?? 'Out of hearts',
    picture: cause && pictureUrl(svgNamed(pictures, cause.picture)),
    reached: `Stage ${world.stats.stage} · ${currentStage(world).name}`,
    perks: heldPerks(world, player).map((perk) => ({
      ...upgradeOf(perk),
      level: perkLevel(world, player, perk.id),
    })),
    evolutions: heldEvolutions(world, player).map(upgradeOf),
  };
}

/** What a win changes in a summary, even if the run went on after it and was lost. */
export function victoryOver(lastBoss: string, picture = trophy): Partial<RunSummary> {
  return { verdict: 'Victory', cause: `${lastBoss} is down`, picture };
}
