import { deriveGame, stat, type GameDefinition, type World } from '#engine';
import { commonPerks } from '#systems/overdrive/builds';
import { usefulPerks } from '#systems/overdrive/offers';
import { afterburn } from '#systems/overdrive/perks/afterburn';
import { riposte } from '#systems/overdrive/perks/riposte';
import type { OverdriveRules } from '#systems/overdrive/rules';
import { Route } from '../components.ts';
import { asLeg, type LegChanges } from '../leg.ts';
import { grantRandomPerk } from '../twists.ts';
import { forks, stagesOf, wayFactor } from './forks.ts';
import { voyageRulesV2 } from './rules.ts';

/** Every leg lists the same perks, so that their levels go from leg to leg. */
const perks = [...commonPerks, afterburn, riposte];
/** For each leg: the perks that it, or a leg after it, would have no use for. */
const WITHHELD = [[afterburn.id, riposte.id], [riposte.id], []];

/** Roulette deals only what a gate could, and nothing that costs or gives something as it is taken. */
const roulette = {
  on: {
    stageBegan: grantRandomPerk((world, player) =>
      usefulPerks(world, player).filter(({ onTaken }) => !onTaken),
    ),
  },
};

/** Makes version 2 of an Overdrive game into a leg with a fork. Legs count from 1. */
export function asForkedLeg<W extends World<OverdriveRules>>(
  game: GameDefinition<W>,
  number: number,
  changes: LegChanges<W>,
): GameDefinition<W> {
  const leg = asLeg(game, changes);
  const rules: unknown = {
    voyage: voyageRulesV2,
    twists: { roulette },
    perks,
    offers: { withheld: WITHHELD[number - 1] },
    wayFactor,
    firstStage: Object.values(voyageRulesV2.firstStages)[number - 1],
    stageOrder: stagesOf(voyageRulesV2.ways[number - 1]),
    repeatedStages: 1,
    // Only the last leg's last boss is a win.
    victory: { lastBoss: 'mothership' },
  };
  return deriveGame<W>(leg, {
    rules: rules as LegChanges<W>['rules'],
    stats: { route: stat(Route, 'digits') },
    systems: [{ system: forks, after: 'gates' }],
    populate(world) {
      leg.populate(world);
      world.attach(world.player, Route);
    },
  });
}
