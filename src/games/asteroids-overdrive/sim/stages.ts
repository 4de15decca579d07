import { appear } from '#systems/overdrive/enemies';
import type { StageRules } from '#systems/overdrive/stages';
import { comets } from './enemies/comet.ts';
import { crystals } from './enemies/crystal.ts';
import { storm } from './enemies/hail.ts';
import { hunters } from './enemies/hunter.ts';
import { mines } from './enemies/mine.ts';
import { pebbleTrain, rock } from './enemies/rocks.ts';
import { saucers } from './enemies/saucer.ts';
import { spinners } from './enemies/spinner.ts';
import { walls } from './enemies/wall.ts';
import { wells } from './enemies/well.ts';
import { gemSpiral, portals } from './pickups.ts';
import type { AsteroidsCue, AsteroidsOverdriveWorld, AsteroidsStage } from './rules.ts';

// Times are in seconds. A stage opens with its new hazard alone, and the rocks join in after it.

export function rockCue({ at, every = 0.66 }: { at: number; every?: number }): AsteroidsCue {
  const wave = rock({ pebble: 4, asteroid: 4, boulder: 1.5 });
  return { at, every, speedsUpInLaterStages: true, wave };
}

/** A stage whose exit opens after 15 s. */
function timedStage(name: string, cues: AsteroidsCue[]): AsteroidsStage {
  return { name, length: 15, cues };
}

/** Hunters come after 50 s, so that a player can't keep the boss alive to farm points. */
export function bossStage(name: string, boss: string, cues: AsteroidsCue[]): AsteroidsStage {
  const arrival: AsteroidsCue = { at: 0.3, wave: (world) => appear(world, boss) };
  return { name, boss, cues: [arrival, ...cues, { at: 50, every: 2.5, wave: hunters }] };
}

/** In the order of play. */
const stages: Record<string, AsteroidsStage> = {
  belt: timedStage('The Belt', [
    { at: 0, every: 0.08, until: 0.7, wave: gemSpiral },
    { at: 0, every: 0.55, until: 4, wave: rock({ asteroid: 1 }) },
    { at: 4, every: 5, wave: pebbleTrain },
    { at: 6, wave: rock({ boulder: 1 }) },
    rockCue({ at: 4 }),
  ]),
  breakwater: timedStage('Breakwater', [
    { at: 0, every: 2.4, until: 7, wave: walls('right') },
    { at: 9, every: 3.5, until: 13, wave: walls('right') },
    rockCue({ at: 4.5 }),
  ]),
  cometRun: timedStage('Comet Run', [
    { at: 0.3, every: 0.9, until: 4, wave: comets(1) },
    { at: 4.5, every: 3.6, wave: comets(2) },
    { at: 6.3, every: 3.6, wave: comets(1) },
    { at: 7, every: 6, wave: pebbleTrain },
    rockCue({ at: 4 }),
  ]),
  wormHollow: bossStage('Worm Hollow', 'worm', [rockCue({ at: 5, every: 3.5 })]),
  minefield: timedStage('Minefield', [
    { at: 0, every: 0.4, until: 3, wave: mines },
    { at: 3.5, every: 0.8, wave: mines },
    { at: 7, every: 5, wave: walls('left', 'bottom') },
    rockCue({ at: 3.5, every: 0.5 }),
  ]),
  sinks: timedStage('The Sinks', [
    { at: 0, every: 0.6, until: 1, wave: wells },
    { at: 7, every: 6, wave: wells },
    { at: 8, every: 3.5, wave: comets(1) },
    rockCue({ at: 3, every: 0.7 }),
  ]),
  hailstorm: timedStage('Hailstorm', [
    { at: 0, every: 0.075, until: 4.5, wave: storm('right') },
    { at: 8, every: 0.075, until: 13, wave: storm('top') },
    { at: 5, every: 2, wave: mines },
    rockCue({ at: 4, every: 0.45 }),
  ]),
  wardensGate: bossStage("Warden's Gate", 'warden', [rockCue({ at: 4, every: 0.8 })]),
  raiderCoast: timedStage('Raider Coast', [
    { at: 0, every: 0.4, until: 1.5, wave: saucers },
    { at: 3, every: 0.9, wave: saucers },
    { at: 6, every: 5, wave: walls('right', 'top') },
    rockCue({ at: 3.5, every: 0.26 }),
  ]),
  spindleYard: timedStage('Spindle Yard', [
    { at: 0, every: 0.4, until: 1, wave: spinners },
    { at: 4, every: 2.5, wave: spinners },
    { at: 5, every: 1.7, wave: comets(2) },
    rockCue({ at: 3.5, every: 0.26 }),
  ]),
  glassGarden: timedStage('Glass Garden', [
    { at: 0, every: 0.7, until: 3.5, wave: crystals },
    { at: 4, every: 1.1, wave: crystals },
    { at: 6, every: 4, wave: wells },
    rockCue({ at: 3.5, every: 0.34 }),
  ]),
  elderDeep: bossStage('Elder Deep', 'worm', [
    { at: 4, every: 1.7, wave: comets(2) },
    rockCue({ at: 4, every: 1.3 }),
  ]),
};

export const stageRules: StageRules<AsteroidsOverdriveWorld> = {
  stages,
  stageOrder: Object.keys(stages),
  repeatedStages: 8,
  firstStage: 1,
  stageExit: [
    { at: 0, wave: portals },
    { at: 6, every: 2.5, wave: hunters },
  ],
};
