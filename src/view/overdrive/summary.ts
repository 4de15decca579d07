import trophy from '#assets/arcade/trophy.svg';
import { Hearts } from '#components/overdrive';
import { IN_PLAY, stringOf, type Entity, type World } from '#engine';
import { heldEvolutions } from '#systems/overdrive/evolution';
import { heldPerks, perkLevel } from '#systems/overdrive/perk';
import { currentStage } from '#systems/overdrive/stages';
import { pictureUrl, svgNamed, type RunSummary } from '#view';
import { type Build } from '../builds.ts';
import { upgradeOf } from './catalogue.ts';
import type { ByKind, EnemyView, GameOverCause } from './enemy-views.ts';

const buildOf = (world: World, player: Entity): Build => ({
  perks: heldPerks(world, player).map((perk) => ({
    ...upgradeOf(perk),
    level: perkLevel(world, player, perk.id),
  })),
  evolutions: heldEvolutions(world, player).map(upgradeOf),
});

/** Sums up a run that has lost its last heart. `pictures` are the text of each SVG, by path. */
export function gameOverSummary(
  world: World,
  enemies: ByKind<Pick<EnemyView, 'gameOver'>>,
  pictures: Readonly<Record<string, string>>,
  otherCause?: GameOverCause,
): RunSummary {
  // Of two players, the one who lasted longer is still in play.
  const [last = world.player] = world.query(IN_PLAY);
  const lastHitBy = stringOf(world.store(Hearts).lastTakenBy[last]);
  const cause = enemies[lastHitBy]?.gameOver ?? otherCause;
  const [build, partner] = world.players.map((player) => buildOf(world, player));
  return {
    verdict: 'Game over',
    cause: cause?.text ?? 'Out of hearts',
    picture: cause && pictureUrl(svgNamed(pictures, cause.picture)),
    reached: `Stage ${world.stats.stage} · ${currentStage(world).name}`,
    ...build,
    partner,
  };
}

/** What a win changes in a summary, even if the run went on after it and was lost. */
export function victoryOver(lastBoss: string, picture = trophy): Partial<RunSummary> {
  return { verdict: 'Victory', cause: `${lastBoss} is down`, picture };
}
