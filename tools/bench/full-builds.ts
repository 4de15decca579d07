import { makeVersion, type GameDefinition } from '#engine/game';
import { setPerkLevel } from '#systems/overdrive/perk';

/** For each seat, five perks that make many evolutions: four, and three others. */
const BUILDS = [
  ['magnet', 'blast', 'reach', 'coinGun', 'harvest'],
  ['wingman', 'arc', 'recharge', 'twinTank', 'static'],
];

/** Version 2 with both players' perks at level 3 from the start. Version 1 stays as it is. */
export function withFullBuilds(game: GameDefinition): GameDefinition {
  const { spec, rulesVersion } = game;
  if (rulesVersion === 1) return game;
  const populate: typeof spec.populate = (world) => {
    spec.populate(world);
    world.players.forEach((player, seat) => {
      for (const perk of BUILDS[seat]) setPerkLevel(world, player, perk, 3);
    });
  };
  return makeVersion({ ...spec, populate }, rulesVersion);
}
