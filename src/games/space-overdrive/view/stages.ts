import { SKIES, type SkyColours } from '#view/space-3d/palette';
import type { Look } from './look.ts';
import { drawFleet, drawIce, drawTrench, type DrawScenery } from './scenery.ts';
import {
  drawCometTail,
  drawFlakAlley,
  drawGraveyard,
  drawMoonGarden,
  drawRockfall,
} from './short-stages.ts';

interface StageView {
  readonly nebula: SkyColours;
  /** Whether the run's look may put another nebula in its place. */
  readonly hasAnySky?: boolean;
  readonly drawScenery: DrawScenery;
  /** The names of variations in music.json. */
  readonly music: string;
  readonly bossMusic?: string;
}

/** By stage id. */
export const STAGES: Readonly<Record<string, StageView>> = {
  iceBelt: { nebula: SKIES[0], drawScenery: drawIce, music: 'Ice Belt', bossMusic: 'Rime Crab' },
  trench: {
    nebula: SKIES[1],
    hasAnySky: true,
    drawScenery: drawTrench,
    music: 'The Trench',
    bossMusic: 'Bastion',
  },
  fleet: {
    nebula: SKIES[3],
    hasAnySky: true,
    drawScenery: drawFleet,
    music: 'The Fleet',
    bossMusic: 'Mothership',
  },
  moonGarden: {
    nebula: { dark: 0x1c0c2c, gas: 0xb04c90, wisp: 0x50c0a0, fog: 0x40204c },
    drawScenery: drawMoonGarden,
    music: 'Moon Garden',
  },
  cometTail: {
    nebula: { dark: 0x03121f, gas: 0x106c90, wisp: 0x9c8850, fog: 0x0c3450 },
    drawScenery: drawCometTail,
    music: 'Comet Tail',
  },
  rockfall: {
    nebula: { dark: 0x0c0508, gas: 0x501810, wisp: 0x7c4818, fog: 0x201018 },
    drawScenery: drawRockfall,
    music: 'Rockfall',
  },
  graveyard: {
    nebula: { dark: 0x060c05, gas: 0x486c18, wisp: 0x587868, fog: 0x18240f },
    drawScenery: drawGraveyard,
    music: 'The Graveyard',
  },
  flakAlley: { nebula: SKIES[2], drawScenery: drawFlakAlley, music: 'Flak Alley' },
};

/** Every stage's sky, as `Sky` takes them. */
export const NEBULAS = Object.values(STAGES).map(({ nebula }) => nebula);

/** The level at which `Sky` shows the stage's one of `NEBULAS`. */
export const skyLevelOf = ({ nebula, hasAnySky }: StageView, look: Look): number =>
  NEBULAS.indexOf((hasAnySky && look.nebula) || nebula) + 1;
