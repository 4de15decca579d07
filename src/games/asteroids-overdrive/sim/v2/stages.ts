import { Random } from '#engine';
import { appear } from '#systems/overdrive/enemies';
import { offerGates } from '#systems/overdrive/gates';
import { stageIdAt } from '#systems/overdrive/stage-deck';
import { oneOf, stageNumber, type StageRules } from '#systems/overdrive/stages';
import { comets } from '../enemies/comet.ts';
import { crystals } from '../enemies/crystal.ts';
import { storm } from '../enemies/hail.ts';
import { hunters } from '../enemies/hunter.ts';
import { mines } from '../enemies/mine.ts';
import { pebbleTrain, rock } from '../enemies/rocks.ts';
import { saucers } from '../enemies/saucer.ts';
import { spinners } from '../enemies/spinner.ts';
import { walls } from '../enemies/wall.ts';
import { wells } from '../enemies/well.ts';
import { gemSpiral } from '../pickups.ts';
import type {
  AsteroidsCue,
  AsteroidsOverdriveWorld,
  AsteroidsStage,
  AsteroidsWave,
} from '../rules.ts';
import { bossStage, rockCue } from '../stages.ts';

// Times are in seconds. A stage opens with its own hazard alone. Rocks join in after that, and then
// hazards from the stages that this run has already been through.

/** By stage: the wave that later stages may send again. */
const RETURNING_WAVES: Readonly<Partial<Record<string, AsteroidsWave>>> = {
  cometRun: comets(2),
  minefield: mines,
  sinks: wells,
  raiderCoast: saucers,
  spindleYard: spinners,
  glassGarden: crystals,
};
const STAGES_REMEMBERED = 8;

const earlierHazard: AsteroidsWave = (world, random, callIndex) => {
  const now = stageNumber(world);
  const waves = [pebbleTrain];
  for (let n = Math.max(world.rules.firstStage, now - STAGES_REMEMBERED); n < now; n++) {
    const wave = RETURNING_WAVES[stageIdAt(world, n)];
    if (wave) waves.push(wave);
  }
  oneOf(...waves)(world, random, callIndex);
};

/** One of these waves, which stays the same for all of a cue's calls. `name` tells cues apart. */
function drawnOnce(name: string, ...waves: AsteroidsWave[]): AsteroidsWave {
  return (world, random, callIndex) => {
    const draw = new Random(world.seed, `stage ${stageNumber(world)} ${name}`);
    waves[draw.below(waves.length)](world, random, callIndex);
  };
}

const LENGTH = 19;

function timedStage(name: string, cues: AsteroidsCue[]): AsteroidsStage {
  const others = [rockCue({ at: 4 }), { at: 7.5, every: 3, wave: earlierHazard }];
  return { name, length: LENGTH, cues: [...cues, ...others] };
}

const sideWall = drawnOnce('wall', walls('right'), walls('left'));
const stages: Record<string, AsteroidsStage> = {
  belt: timedStage('The Belt', [
    { at: 0, every: 0.08, until: 0.7, wave: gemSpiral },
    { at: 0, every: 0.55, until: 4, wave: rock({ asteroid: 1 }) },
    { at: 4, every: 6, wave: oneOf(pebbleTrain, rock({ boulder: 1 })) },
  ]),
  breakwater: timedStage('Breakwater', [
    { at: 0, every: 2.4, until: 7, wave: sideWall },
    { at: 9, every: 4, until: 16, wave: oneOf(sideWall, walls('top'), walls('bottom')) },
  ]),
  cometRun: timedStage('Comet Run', [
    { at: 0.3, every: 0.9, until: 4, wave: comets(1) },
    { at: 4.5, every: 1.8, wave: oneOf(comets(1), comets(2)) },
  ]),
  minefield: timedStage('Minefield', [
    { at: 0, every: 0.5, until: 3, wave: mines },
    { at: 3.5, every: 0.9, wave: mines },
  ]),
  sinks: timedStage('The Sinks', [
    { at: 0, every: 0.6, until: 1, wave: wells },
    { at: 7, every: 5, wave: wells },
  ]),
  hailstorm: timedStage('Hailstorm', [
    { at: 0, every: 0.075, until: 4.5, wave: drawnOnce('first', storm('right'), storm('left')) },
    { at: 10, every: 0.075, until: 15, wave: drawnOnce('second', storm('top'), storm('bottom')) },
  ]),
  raiderCoast: timedStage('Raider Coast', [
    { at: 0, every: 0.4, until: 1.5, wave: saucers },
    { at: 3, every: 1.1, wave: saucers },
  ]),
  spindleYard: timedStage('Spindle Yard', [
    { at: 0, every: 0.4, until: 1, wave: spinners },
    { at: 4, every: 2.5, wave: spinners },
  ]),
  glassGarden: timedStage('Glass Garden', [
    { at: 0, every: 0.7, until: 3.5, wave: crystals },
    { at: 4, every: 1.2, wave: crystals },
  ]),
  wormHollow: bossStage('Worm Hollow', 'worm', [rockCue({ at: 5, every: 2.5 })]),
  wardensGate: bossStage("Warden's Gate", 'warden', [rockCue({ at: 4, every: 2 })]),
  elderDeep: bossStage('Elder Deep', 'worm', [
    { at: 4, every: 2, wave: earlierHazard },
    rockCue({ at: 4, every: 2 }),
  ]),
  deadStar: bossStage('Dead Star', 'pulsar', [rockCue({ at: 5, every: 3.2 })]),
};

/** How far the outer portals are from the middle across the board, and each portal is up or down it. */
const PORTAL_SPREAD = { x: 390, y: [70, 150] } as const;

/** A portal for each perk of the offer, in a zigzag, so that the way to one leads through no other. */
const portals: AsteroidsWave = (world, random) => {
  const { board } = world.rules;
  const dy = (2 * random.below(2) - 1) * random.between(...PORTAL_SPREAD.y);
  offerGates(world, stageNumber(world) - 1, (index, count) => {
    const x = board.maxX / 2 + PORTAL_SPREAD.x * ((2 * index) / (count - 1) - 1);
    return appear(world, 'portal', { x, y: board.maxY / 2 + (index % 2 === 0 ? dy : -dy) });
  });
};

const EASY = ['breakwater', 'cometRun', 'minefield', 'sinks', 'hailstorm'];
const HARD = ['raiderCoast', 'spindleYard', 'glassGarden'];
const ANY = [...EASY, ...HARD];
const BOSSES = ['wormHollow', 'wardensGate'];

export const stageRules: StageRules<AsteroidsOverdriveWorld> = {
  stages,
  // oxfmt-ignore
  stageOrder: [
    'belt', EASY, BOSSES,
    EASY, ANY, BOSSES,
    HARD, HARD, 'deadStar',
    ANY, ANY, 'elderDeep',
  ],
  repeatedStages: 3,
  firstStage: 1,
  stageExit: [
    { at: 0, wave: portals },
    { at: 8, every: 2.5, wave: hunters },
  ],
};
