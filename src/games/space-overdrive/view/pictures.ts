import type Phaser from 'phaser';
import { paintAtlas, ramp, type Art, type Point } from '#view';
import { GATES, perkPictureOf, iconSideOf } from '#view/overdrive/draw-context';
import { offset } from '#view/space-3d/painter';
import { Pool } from '#view/space-3d/pool';
import type { DrawContext } from './drawers/context.ts';

const ATLAS = 'space-overdrive-pictures';
const ATLAS_SCALE = 2.5;
/** An offer's gates and the pilot, for each seat. */
const POOL_SIZE = 8;
const GATE_ICON_SIZE = 2.8; // world units

/** Draws flat pictures that face the camera: the perks' icons, and the pilots' portraits. */
export class Pictures {
  private readonly pool: Pool<Phaser.GameObjects.Billboard3D>;

  constructor(space: Phaser.GameObjects.World3D, art: Art) {
    paintAtlas(space.scene.textures, ATLAS, art, ATLAS_SCALE);
    const make = (): Phaser.GameObjects.Billboard3D =>
      space.addBillboard(0, 0, 0, ATLAS).setOrigin(0.5, 0.5).setUpright(false).setLighting(false);
    this.pool = new Pool(make, POOL_SIZE);
  }

  draw(name: string, { x, y, z }: Point, size: number, alpha = 1, roll = 0): void {
    const picture = this.pool.take();
    if (picture.frame.name !== name) picture.setFrame(name);
    picture.setPosition(x, y, z).setSize(size, size).setRotation(roll);
    picture.setTransparent().setAlpha(alpha);
  }

  /** Each gate's icon fades as it comes close, where it would hide the fight. */
  drawGateIcons({ world, positionOf }: DrawContext): void {
    for (const gate of world.query(GATES)) {
      const side = iconSideOf(world, gate);
      const at = offset(positionOf(gate), 0.95 * side, 0, 0);
      this.draw(
        perkPictureOf(world, gate),
        at,
        (side ? 0.7 : 1) * GATE_ICON_SIZE,
        0.95 * ramp(at.z, -6, -18),
      );
    }
  }

  endFrame(): void {
    this.pool.endFrame();
  }
}
