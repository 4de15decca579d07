import type Phaser from 'phaser';
import { imageNamed, paintAtlas, type Art } from './art.ts';
import type { ViewContext } from './manifest.ts';
import type { Vector } from './viewport.ts';

/** How to draw a picture. `rotation` is in radians, and `alpha` runs from 0 to 1. */
export interface Pose {
  readonly rotation?: number;
  /** Measures `rotation` from the top of the screen, for art that must not turn with the board. */
  readonly isUpright?: boolean;
  readonly scale?: number;
  /** Defaults to `scale`. */
  readonly scaleY?: number;
  readonly alpha?: number;
  /** The point of the picture that sits at y: 0 is its top and 1 its bottom. */
  readonly originY?: number;
  /** Higher is nearer, and within a depth so is later. The default is 1, and particles are at 0. */
  readonly depth?: number;
}

/** What a drawer needs of `Sprites`, so that a scrolling view can wrap it. */
export type SpriteRenderer = Pick<Sprites, 'draw' | 'widthOf'>;

interface Picture {
  readonly frame: Phaser.Textures.Frame;
  readonly width: number;
  readonly height: number;
}

const ATLAS = 'sprites';
const MAX_ATLAS_SCALE = 4;

/**
 * Draws a frame from scratch out of a pool of images, so nothing on screen has to be kept in step
 * with an entity's life.
 */
export class Sprites {
  private readonly pool: Phaser.GameObjects.Image[] = [];
  /** Kept by name, as asking the atlas or an image's size for each sprite is slow. */
  private readonly pictures = new Map<string, Picture>();
  private used = 0;
  private atlasScale = 0;

  constructor(
    private readonly context: Pick<ViewContext, 'scene' | 'viewport'>,
    private readonly art: Art,
  ) {}

  /** Starts a frame. `shake` moves the camera, and so can also scroll a large world. */
  begin(shake?: Vector): void {
    const { scene, viewport } = this.context;
    viewport.aim(scene.cameras.main, shake);
    // In quarter steps, so that dragging a window's corner seldom repaints the atlas.
    const scale = Math.min(Math.ceil(viewport.zoom * 4) / 4, MAX_ATLAS_SCALE);
    if (scale !== this.atlasScale) {
      paintAtlas(scene.textures, ATLAS, this.art, scale);
      this.pictures.clear();
    }
    this.atlasScale = scale;
    this.used = 0;
  }

  /** Draws a picture of the art, centred on a point of the play area. */
  draw(name: string, x: number, y: number, pose: Pose = {}): void {
    const { frame, width, height } = this.pictureNamed(name);
    const { rotation = 0, scale = 1, scaleY = scale, alpha = 1, originY = 0.5, depth = 1 } = pose;
    const image = (this.pool[this.used++] ??= this.context.scene.add.image(0, 0, ATLAS));
    if (image.frame !== frame) image.setFrame(frame);
    if (image.originY !== originY) image.setOrigin(0.5, originY);
    image.visible = true;
    image.x = x;
    image.y = y;
    image.rotation = rotation + (pose.isUpright ? this.context.viewport.uprightAngle : 0);
    image.alpha = alpha;
    image.scaleX = (width * scale) / frame.width;
    image.scaleY = (height * scaleY) / frame.height;
    // Phaser sorts by depth alone, so a tiny fraction keeps equal depths in drawing order.
    const order = depth + this.used * 1e-6;
    if (image.depth !== order) image.setDepth(order);
  }

  /** Ends the frame, and hides the images that it didn't use. */
  end(): void {
    for (let i = this.used; i < this.pool.length; i++) this.pool[i].setVisible(false);
  }

  /** A picture's width at a scale of 1. */
  widthOf(name: string): number {
    return (this.pictures.get(name) ?? imageNamed(this.art, name)).width;
  }

  private pictureNamed(name: string): Picture {
    let picture = this.pictures.get(name);
    if (!picture) {
      const { width, height } = imageNamed(this.art, name);
      picture = { frame: this.context.scene.textures.getFrame(ATLAS, name), width, height };
      this.pictures.set(name, picture);
    }
    return picture;
  }
}
