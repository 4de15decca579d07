import { noise } from '#view';
import type { Drawer } from './body.ts';
import { ROCKS } from './geometry.ts';
import { ahead, offset, type Shape } from './painter.ts';
import { blend, colourOf, FIRE, WHITE } from './palette.ts';

// The drawers that Space Game and Space Game Overdrive share.

const COMET_SPARKS = 9;

/** Draws a tumbling rock. */
export const drawMeteor: Drawer = ({ painter, time }, body) => {
  const { id, at, velocity, radius, growth, alpha } = body;
  const size = radius * growth;
  const spin = (axis: number): number => id + time * (noise(id, axis) - 0.5) * 3.5;
  const tint = blend(colourOf('meteor'), 0x9a8478, noise(id, 0));
  painter
    .shape(ROCKS[id % ROCKS.length], at, size, tint, alpha)
    .setRotation(spin(1), spin(2), spin(3));
  const behind = offset(at, 0, 0, -size);
  painter.glow('halo', behind, size * 2.5, 0xff6a28, 0.75 * alpha);
  painter.streak(behind, ahead(behind, velocity, -18), size * 2, FIRE, 0.35 * alpha);
};

/** Draws a moon in a halo. */
export const drawMoon: Drawer = ({ painter, time }, { id, at, radius, growth, alpha }) => {
  painter
    .shape('moon', at, radius * growth, colourOf('moon'), alpha)
    .setRotation(0.4, id + time, 0);
  painter.glow('halo', at, radius * growth * 2.4, 0xaac0ff, 0.6 * alpha);
};

/** Draws an icy rock with a tail. */
export const drawComet: Drawer = ({ painter, time }, body) => {
  const { id, at, velocity, radius, growth, alpha } = body;
  const size = radius * growth;
  // The tail leans further sideways than the comet's path, or the head would hide it.
  const sweep = { x: velocity.x * 2.2, y: velocity.y * 2.2, z: velocity.z };
  painter.shape('rock1', at, size, 0xd8f6ff, alpha).setRotation(time * 4, id, time * 3);
  painter.glow('halo', at, size * 3.6, 0x4fb4ff, alpha);
  painter.glow('flare', offset(at, 0, 0, size), size * 3.4, colourOf('comet'), alpha);
  painter.streak(at, ahead(at, sweep, -60), size * 4.5, 0x2f8cff, alpha);
  painter.streak(at, ahead(at, sweep, -36), size * 2, 0xd8f6ff, alpha);
  for (let i = 0; i < COMET_SPARKS; i++) {
    const age = (time * 1.5 + i / COMET_SPARKS) % 1;
    const [x, y] = [(noise(i, 1) - 0.5) * age * 6, (noise(i, 2) - 0.5) * age * 6];
    const spark = offset(ahead(at, sweep, -age * 26), x, y, 0);
    painter.glow('flare', spark, size * 0.9, WHITE, (1 - age) * alpha);
  }
};

/** Every power-up floats in a hoop, so that it isn't taken for a hazard. */
export function powerUpDrawer(shape: Shape, scale = 1): Drawer {
  return ({ painter, time }, { kind, id, at, radius, growth, alpha }) => {
    const colour = colourOf(kind);
    // Enlarged in the distance, so that its shape can be made out.
    const size = radius * growth * (1 + Math.max(0, -at.z) * 0.009);
    const turn = shape === 'tetrahedron' ? time * 2 : Math.sin(time * 2.4 + id) * 0.7;
    // A pale shape on a faint halo keeps its outline for a colour-blind player.
    painter
      .shape(shape, at, size * scale, blend(colour, WHITE, 0.3), alpha)
      .setRotation(0.1, turn, 0);
    painter.glow('halo', offset(at, 0, 0, -size), size * 3, colour, 0.25 * alpha);
    painter.flat('ring', at, size * 1.55, colour, alpha);
    for (const angle of [time * 2, time * 2 + Math.PI]) {
      const glint = offset(at, Math.cos(angle) * size * 1.52, Math.sin(angle) * size * 1.52, 0.1);
      painter.glow('flare', glint, size * 0.7, WHITE, alpha);
    }
  };
}

/** The drawers of the power-ups that both Space games have, by kind. */
export const powerUpDrawers = {
  extraLife: powerUpDrawer('heart'),
  shield: powerUpDrawer('orb', 0.85),
  rapidFire: powerUpDrawer('tetrahedron', 1.1),
  scoreMultiplier: powerUpDrawer('star'),
};

/** The word that floats up when a power-up is collected. */
export const POWER_UP_NAMES: Readonly<Partial<Record<string, string>>> = {
  extraLife: 'Extra life',
  health: 'Repaired',
  shield: 'Shield',
  rapidFire: 'Rapid fire',
  scoreMultiplier: 'Double score',
};
