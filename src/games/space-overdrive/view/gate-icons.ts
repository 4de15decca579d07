import type Phaser from 'phaser';
import { paintAtlas, ramp, type Art } from '#view';
import { GATES, perkPictureOf } from '#view/overdrive/draw-context';
import type { DrawContext } from './drawers/context.ts';

const ATLAS = 'space-overdrive-perks';
const ATLAS_SCALE = 2.5;
const SIZE = 2.8; // world units

/** Makes a function that draws each gate's perk icon in the middle of the gate. */
export function createGateIcons(
  space: Phaser.GameObjects.World3D,
  art: Art,
): (context: DrawContext) => void {
  paintAtlas(space.scene.textures, ATLAS, art, ATLAS_SCALE);
  const icons = [0, 1].map(() =>
    space
      .addBillboard(0, 0, 0, ATLAS)
      .setOrigin(0.5, 0.5)
      .setSize(SIZE, SIZE)
      .setUpright(false)
      .setLighting(false)
      .setTransparent(),
  );
  return ({ world, positionOf }) => {
    icons.forEach((icon, i) => {
      const gate = world.query(GATES).at(i);
      icon.setVisible(gate !== undefined);
      if (gate === undefined) return;
      const { x, y, z } = positionOf(gate);
      const frame = perkPictureOf(world, gate);
      if (icon.frame.name !== frame) icon.setFrame(frame);
      // The icon fades as it comes close, where it would hide the fight.
      const alpha = 0.95 * ramp(z, -6, -18);
      icon.setPosition(x, y, z).setAlpha(alpha);
    });
  };
}
