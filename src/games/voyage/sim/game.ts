import { Score, Shield } from '#components/index';
import { Chain, Crew, Hearts } from '#components/overdrive';
import { defineMultiLegGame, type GameDefinition, type LaterLegs, type World } from '#engine';
import { perkComponents, type PerkRules } from '#systems/overdrive/perk';
import { Cargo, Route } from './components.ts';
import type { VoyageOptions } from './options.ts';
import { versions as climbs } from './v2/climb.ts';

type Voyage = GameDefinition<World<unknown, VoyageOptions>>;

const CARRIED = [Score, Hearts, Shield, Chain, Cargo, Crew, Route];

/**
 * Every version of the run through all three Overdrive games. The site downloads the `later` legs
 * during the run.
 */
export function defineVoyages(later: LaterLegs): Voyage[] {
  return climbs.map((first, index) =>
    defineMultiLegGame({
      id: 'voyage',
      rulesVersion: index + 1,
      first,
      later: later.map((versionsOf) => () => versionsOf()?.[index]),
      carried: [...CARRIED, ...perkComponents(first.rules as PerkRules)],
    }),
  );
}
