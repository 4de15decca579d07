import { Score, Shield } from '#components/index';
import { Chain, Crew, Hearts } from '#components/overdrive';
import { Cargo } from './components.ts';
import { defineMultiLegGame, type GameDefinition, type Legs, type World } from '#engine';
import { perkComponents } from '#systems/overdrive/perk';
import { climb } from './climb.ts';
import type { VoyageOptions } from './options.ts';

/** One run through all three Overdrive games. The site downloads the `later` legs during the run. */
export function defineVoyage(later: Legs['later']): GameDefinition<World<unknown, VoyageOptions>> {
  return defineMultiLegGame({
    id: 'voyage',
    first: climb,
    later,
    carried: [Score, Hearts, Shield, Chain, Cargo, Crew, ...perkComponents(climb.rules.perks)],
  });
}
