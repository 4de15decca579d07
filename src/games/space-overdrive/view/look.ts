import type { World } from '#engine';
import { sceneryNoiseOf } from '#view/overdrive/scenery-noise';
import { blend, PLANETS, SKIES, WHITE, type SkyColours } from '#view/space-3d/palette';

/** How the run's seed varies the scenery. Threats keep their colours. */
export interface Look {
  /** Multiplies the scenery's colours. */
  readonly tint: number;
  /** Turns a stage's fog toward the run's colour. */
  haze(this: void, fog: number): number;
  /** The sky behind a stage that has no colour of its own. */
  readonly nebula?: SkyColours;
  /** From -1 to 1: how far round the sky a planet, moon or comet is moved. */
  readonly lean: number;
  /** Added to the number of a planet's picture, and to the ids that scatter the fleet. */
  readonly shuffle: number;
}

const PLAIN: Look = { tint: WHITE, haze: (fog) => fog, lean: 0, shuffle: 0 };

/** None is red or pink, as shots and warnings are. */
const COLOURS = [
  { tint: 0xa8b8ff, fog: 0x0c1c68, nebula: SKIES[0] },
  { tint: 0xb8ffc0, fog: 0x083c20, nebula: SKIES[1] },
  { tint: 0xf0a8ff, fog: 0x30105c, nebula: SKIES[0] },
  { tint: 0xffc890, fog: 0x40280c, nebula: SKIES[3] },
];

export function lookOf(world: World): Look {
  const noiseAt = sceneryNoiseOf(world);
  if (!noiseAt) return PLAIN;
  const { tint, fog, nebula } = COLOURS[Math.floor(noiseAt(0) * COLOURS.length)];
  return {
    tint,
    haze: (own) => blend(own, fog, 0.65),
    nebula,
    lean: 2 * noiseAt(2) - 1,
    shuffle: Math.floor(noiseAt(3) * 16 * PLANETS.length),
  };
}
