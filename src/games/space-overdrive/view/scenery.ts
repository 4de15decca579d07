import { noise, ramp } from '#view';
import { offset, rotatedAboutZ } from '#view/space-3d/painter';
import { blend, FIRE, PALE_YELLOW, PLANETS, WHITE } from '#view/space-3d/palette';
import { planetTexture } from '#view/space-3d/textures';
import type { DrawContext } from './drawers/context.ts';
import type { Look } from './look.ts';
import { FLOES_LENGTH, TRENCH, TRENCH_LENGTH } from './models/scenery.ts';

const CRUISER_COUNT = 7;
const FLEET_LENGTH = 330;
/** This tint keeps a cruiser from looking like a target. */
const CRUISER_TINT = 0x9c8890;

/** How the scenery is placed on this frame. */
export interface Layout {
  readonly look: Look;
  /** How far the scenery has scrolled, in world units. */
  readonly travelled: number;
  /** From 0 to 1: how far the scenery has moved aside to make room for a boss. */
  readonly movedAside: number;
  /** In radians. */
  readonly roll: number;
  /** From 0 to 1: how far the scenery is rearranged for a tall window. */
  readonly portrait: number;
  /** From 0 to 1 through the victory flight, in which the fleet burns and falls. */
  readonly victory: number;
}

export type DrawScenery = (context: DrawContext, layout: Layout) => void;

/** Calls `draw` for each section of a row that scrolls past, with its z and its serial number. */
export function forEachSection(
  travelled: number,
  length: number,
  count: number,
  draw: (z: number, section: number) => void,
): void {
  const passed = Math.floor(travelled / length);
  for (let i = 0; i < count; i++) draw(14 + (travelled % length) - (i + 1) * length, passed + i);
}

const planetOf = ({ shuffle }: Look, usual: number): string =>
  planetTexture((usual + shuffle) % PLANETS.length);

export const drawIce: DrawScenery = ({ models, painter, time }, layout) => {
  const { look, travelled, movedAside, roll, portrait } = layout;
  const y = -15 - 9 * portrait - 3 * movedAside;
  forEachSection(2 * travelled, FLOES_LENGTH, 5, (z, section) =>
    models.draw(`floes${section % 2}`, rotatedAboutZ({ x: 0, y, z }, roll), {
      roll,
      tint: look.tint,
    }),
  );
  // This planet is far too large and dim to be taken for one that the ship will pass.
  const planetPosition = { x: 150 - 72 * portrait, y: 88 + 62 * portrait, z: -230 };
  painter.space.setFog(0x14265e, 50, 260);
  painter
    .shape('planet', rotatedAboutZ(planetPosition, roll + 0.25 * look.lean), 92, 0x9098c0)
    .setTexture(planetOf(look, 1))
    .setTextureScroll(time * 0.004, 0)
    .setRotation(0.25, 0, 0.35);
};

export const drawTrench: DrawScenery = ({ models, painter, viewport }, layout) => {
  const { look, travelled, movedAside } = layout;
  const aspect = viewport.isTurned ? TRENCH.halfHeight / TRENCH.halfWidth : 1;
  const widening = 1 + 0.9 * movedAside;
  const scale = [aspect * widening, widening / aspect, 1] as const;
  painter.space.setFog(look.haze(0x06222e), 30, 170);
  forEachSection(2.06 * travelled, TRENCH_LENGTH, 8, (z, section) =>
    models.draw(
      `trench${section % 2}`,
      { x: 0, y: 0, z },
      { scale, tint: blend(WHITE, look.tint, 0.3) },
    ),
  );
};

export const drawFleet: DrawScenery = ({ models, painter, time }, layout) => {
  const { look, travelled, movedAside, roll, portrait, victory } = layout;
  painter.space.setFog(look.haze(0x221626), 70, 420);
  const planetPosition = { x: 0, y: -178 - 27 * portrait, z: -120 };
  painter
    .shape('planet', rotatedAboutZ(planetPosition, roll + 0.6 * look.lean), 160, 0x56688a)
    .setTexture(planetOf(look, 3))
    .setTextureScroll(time * 0.006, 0)
    .setRotation(1.1, 0, 0.5);
  for (let i = 0; i < CRUISER_COUNT; i++) {
    const scrolled = (travelled * 0.8 + (i * FLEET_LENGTH) / CRUISER_COUNT) % FLEET_LENGTH;
    const z = scrolled - FLEET_LENGTH + 50;
    const across = (i % 2 ? 1 : -1) * (40 + 22 * noise(i + look.shuffle, 1) + 14 * movedAside);
    const damage = ramp(victory, 0.08 * i, 0.08 * i + 0.6);
    const up = -8 + 34 * noise(i + look.shuffle, 2) - 10 * damage;
    const [x, y] = [across * (1 - 0.38 * portrait), up * (1 + 0.7 * portrait)];
    const at = rotatedAboutZ({ x, y, z }, roll);
    const scale = Math.min(1, (z + FLEET_LENGTH - 50) / 40);
    const side = Math.sign(across);
    models.draw('cruiser', at, {
      scale,
      yaw: -0.12 * side,
      pitch: 0.4 * damage,
      roll: roll - 0.7 * side * damage,
      tint: CRUISER_TINT,
    });
    for (let blast = 0; blast < 4 && damage > 0; blast++) {
      const size = scale * ramp(damage, 0.15 * blast, 0.15 * blast + 0.25);
      const centre = offset(at, -6 * side, 3 + 4 * noise(i, blast), 30 - 11 * blast);
      painter.glow('fire', centre, 15 * size, FIRE, 1, i + blast + time * 0.3);
      painter.glow('halo', centre, 8 * size, PALE_YELLOW);
    }
  }
};
