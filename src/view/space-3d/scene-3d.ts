import 'phaser/src/gameobjects/world3d/World3DFactory.js';
import type Phaser from 'phaser';
import type { Point, Vector, ViewContext } from '#view';
import { ensureTextures } from './textures.ts';

/** World3D has no antialiasing, so the best quality supersamples by this factor at a low zoom. */
const SUPERSAMPLING = 1.5;

/** Phaser's World3D, fitted to the play area, with conversions from world to screen positions. */
export class Scene3D {
  readonly space: Phaser.GameObjects.World3D;

  constructor(private readonly context: ViewContext) {
    const { width, height } = context.viewport.playArea;
    ensureTextures(context.scene.textures);
    this.space = context.scene.add.world3D(width / 2, height / 2, 2, 2);
  }

  /** Keeps the resolution and the glow pass in step with the window and the quality. */
  fit(): void {
    const { space } = this;
    const { scene, viewport, quality } = this.context;
    const playArea = viewport.uprightSize;
    viewport.aim(scene.cameras.main);
    space.setRotation(viewport.uprightAngle);
    const { glow } = quality.tier;
    const zoom = viewport.zoom * (glow && viewport.zoom < SUPERSAMPLING ? SUPERSAMPLING : 1);
    const [width, height] = [Math.ceil(playArea.width * zoom), Math.ceil(playArea.height * zoom)];
    if (space.width !== width || space.height !== height) {
      space.resize(width, height).setDisplaySize(playArea.width, playArea.height);
    }
    if (glow === space.glowStrength > 0) return;
    if (glow) space.setGlow(1.5, 1.4);
    else space.clearGlow();
  }

  /** Where a point of the world is seen, from 0 to 1 across and down the play area. */
  readonly locate = ({ x, y, z }: Point): Vector => {
    const { camera, width, height } = this.space;
    const turned = this.context.viewport.turnInSpace({ x, y, z: Math.min(z, 0) });
    const pixel = camera.project(turned.x, turned.y, turned.z);
    return { x: pixel.x / width, y: pixel.y / height };
  };

  /**
   * Like `locate`, but in play-area units, and undefined for a point at or behind the camera.
   * `scale` is the size of one world unit at that depth.
   */
  readonly project = (point: Point): (Vector & { scale: number }) | undefined => {
    const { space } = this;
    const { viewport } = this.context;
    const { x, y, z } = viewport.turnInSpace(point);
    const at = space.camera.project(x, y, z);
    const beside = space.camera.project(x + 1, y, z);
    const unit = viewport.uprightSize.width / space.width;
    const scale = Math.hypot(beside.x - at.x, beside.y - at.y) * unit;
    return at.z > 1
      ? { ...viewport.fromUpright({ x: at.x * unit, y: at.y * unit }), scale }
      : undefined;
  };
}
