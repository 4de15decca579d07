import { isMotionReduced, mix, noise } from '#view';
import { offset, rotatedAboutZ } from '#view/space-3d/painter';
import { WHITE } from '#view/space-3d/palette';
import { MOON } from '#view/space-3d/textures';
import type { DrawContext } from './drawers/context.ts';
import { SECTION_LENGTH } from './models/short-stages.ts';
import { forEachSection, type DrawScenery, type Layout } from './scenery.ts';

// The scenery of the stages that have no boss.

const SECTION_COUNT = 5;

/** Scrolls a stage's two sections past, at height `y`. A tall window has them narrower and taller. */
function drawSections({ models }: DrawContext, layout: Layout, name: string, y = 0): void {
  const { look, travelled, portrait } = layout;
  const scale = [mix(1, 0.62, portrait), mix(1, 1.45, portrait), 1] as const;
  forEachSection(2 * travelled, SECTION_LENGTH, SECTION_COUNT, (z, section) =>
    models.draw(`${name}${section % 2}`, { x: 0, y: y * scale[1], z }, { scale, tint: look.tint }),
  );
}

export const drawMoonGarden: DrawScenery = (context, layout) => {
  const { painter, time } = context;
  const { look, portrait } = layout;
  painter.space.setFog(0x40204c, 45, 430);
  drawSections(context, layout, 'garden', -16);
  // This moon is far too large to be taken for one that the ship will pass.
  const moon = { x: 112 - 70 * portrait, y: 50 + 65 * portrait, z: -225 };
  painter
    .shape('planet', rotatedAboutZ(moon, 0.3 * look.lean), 66, 0xffd8e8)
    .setTexture(MOON)
    .setRotation(0.3, time * 0.01, 0.3);
};

export const drawCometTail: DrawScenery = (
  { models, painter, viewport },
  { look, travelled, portrait },
) => {
  painter.space.setFog(0x0c3450, 30, 230);
  forEachSection(3 * travelled, SECTION_LENGTH, SECTION_COUNT, (z, section) => {
    const roll = viewport.uprightAngle + Math.PI * (section % 2);
    models.draw('streams', { x: 0, y: 0, z }, { roll, alpha: 0.55 });
  });
  // The head of the comet is off to one side, where its glare hides no enemy.
  const head = rotatedAboutZ(
    { x: 52 - 32 * portrait, y: 27 + 27 * portrait, z: -110 },
    0.3 * look.lean,
  );
  for (let i = -2; i <= 2; i++) {
    const end = offset(head, -150 + 12 * i, 26 + 13 * i, 0);
    painter.streak(head, end, 12, i % 2 ? 0xffd890 : 0x58c8ff, 0.35);
  }
  painter.glow('halo', head, 24, 0x58c8ff, 0.9);
  painter.glow('halo', head, 9, WHITE);
};

export const drawRockfall: DrawScenery = (context, layout) => {
  context.painter.space.setFog(0x201018, 35, 220);
  drawSections(context, layout, 'cavern');
};

export const drawGraveyard: DrawScenery = (context, layout) => {
  const { models, painter } = context;
  const { travelled, portrait } = layout;
  painter.space.setFog(0x18240f, 35, 240);
  drawSections(context, layout, 'ribs');
  forEachSection(travelled, 70, 4, (z, section) => {
    const side = section % 2 ? 1 : -1;
    const at = { x: side * (62 - 26 * portrait), y: 50 * noise(section, 1) - 14, z };
    const [pitch, roll] = [noise(section, 2) - 0.5, 6 * noise(section, 3)];
    models.draw('cruiser', at, { pitch, yaw: 0.5 * side, roll, tint: 0x70a060 });
  });
};

export const drawFlakAlley: DrawScenery = (context, layout) => {
  const { painter, time } = context;
  const { portrait } = layout;
  painter.space.setFog(0x291050, 40, 230);
  drawSections(context, layout, 'city', -20);
  // Searchlights, which are pale and far off, unlike a beam that harms.
  for (let i = 0; i < 4; i++) {
    const foot = { x: (i - 1.5) * (26 - 12 * portrait), y: -20 - 9 * portrait, z: -130 };
    const sweep = 45 * Math.sin((isMotionReduced() ? 0 : 0.4 * time) + 2.2 * i);
    painter.streak(offset(foot, sweep, 130, 0), offset(foot, 0, -15, 0), 13, 0xa8b8ff, 0.3);
  }
};
