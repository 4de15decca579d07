import type Phaser from 'phaser';
import { mark, type Point } from '#view';
import { createGeometries } from './geometry.ts';
import { Pool } from './pool.ts';
import { GLOWS, MOON, type GlowPicture } from './textures.ts';

type Mesh = Phaser.GameObjects.Mesh3D;
type Billboard = Phaser.GameObjects.Billboard3D;

export interface ShapeStyle {
  /** How many meshes to make at the start: enough for the busiest moment of a run. */
  readonly poolSize: number;
  /** The geometry's key, if that is not the shape's name. Phaser's own shapes are 1 across, not 2. */
  readonly geometry?: string;
  readonly glow?: number;
  /** Blended additively, so that the shape brightens what lies behind it. */
  readonly isAdditive?: boolean;
  /** Unlit: the shape shows its full colours, whatever light falls on it. */
  readonly isUnlit?: boolean;
}

const SHAPES = {
  rock0: { poolSize: 12 },
  rock1: { poolSize: 12 },
  rock2: { poolSize: 12 },
  rock3: { poolSize: 12 },
  boulder: { poolSize: 60 },
  shard: { poolSize: 64, geometry: 'tetrahedron' },
  planet: { poolSize: 3, geometry: 'sphere48' },
  moon: { poolSize: 6, geometry: 'sphere20' },
  orb: { poolSize: 20, geometry: 'sphere10', glow: 0.5 },
  saucer: { poolSize: 16, glow: 0.12 },
  spikes: { poolSize: 64, glow: 0.8 },
  octahedron: { poolSize: 8, glow: 0.5 },
  tetrahedron: { poolSize: 3, glow: 0.35 },
  star: { poolSize: 3, glow: 0.35 },
  heart: { poolSize: 3, glow: 0.35 },
  cross: { poolSize: 3, glow: 0.35 },
  ring: { poolSize: 40, isAdditive: true, glow: 0.6 },
  dashes: { poolSize: 16, isAdditive: true },
  atmosphere: { poolSize: 3, geometry: 'quad', isAdditive: true },
} satisfies Record<string, ShapeStyle>;

export type Shape = keyof typeof SHAPES;

const GLOW_POOL_SIZE = 1100;
/** A glow nearer to the camera than this is skipped, as it would fill the screen. */
const MIN_DEPTH = 2;

/** Draws a frame from pooled meshes: draw everything that is in view, then call `endFrame`. */
export class Painter<Extra extends string = never> {
  private readonly shapes: Record<string, Pool<Mesh>> = {};
  private readonly glows: Pool<Billboard>;

  /** `extraShapes` are a game's own shapes, whose geometries the caller has already made. */
  constructor(
    readonly space: Phaser.GameObjects.World3D,
    extraShapes?: Readonly<Record<Extra, ShapeStyle>>,
  ) {
    createGeometries(space);
    for (const [name, style] of Object.entries<ShapeStyle>({ ...SHAPES, ...extraShapes })) {
      const make = (): Mesh => {
        const mesh = space.addMesh(0, 0, 0, style.geometry ?? name);
        if (style.geometry?.startsWith('sphere')) mesh.setSize(2, 2, 2);
        if (name === 'moon') mesh.setTexture(MOON);
        if (name === 'atmosphere') mesh.setTexture(GLOWS, 'atmosphere').setSize(2, 2, 1);
        if (style.isUnlit) mesh.setLighting(false);
        if (style.isAdditive) mesh.setLighting(false).setDoubleSided().setBlendMode('ADD');
        return mesh;
      };
      this.shapes[name] = new Pool(make, style.poolSize, style.glow);
    }
    const makeGlow = (): Billboard =>
      space
        .addBillboard(0, 0, 0, GLOWS, 'halo')
        .setUpright(false)
        .setLighting(false)
        .setBlendMode('ADD');
    this.glows = new Pool(makeGlow, GLOW_POOL_SIZE);
  }

  /** Returns a pooled mesh, which keeps the rotation of its last use, so set a rotation on it. */
  shape(shape: Shape | Extra, at: Point, radius: number, tint: number, alpha = 1): Mesh {
    const mesh = this.shapes[shape].take();
    if (mesh.alpha !== alpha) mesh.setAlpha(alpha);
    return mesh.setPosition(at.x, at.y, at.z).setScale(radius, radius, radius).setTint(tint);
  }

  /** Draws a flat shape that faces the camera, rotated by `turn` radians. */
  flat(shape: Shape | Extra, at: Point, radius: number, tint: number, alpha = 1, turn = 0): Mesh {
    return this.shape(shape, at, radius, tint, alpha).setRotation(0, 0, turn);
  }

  /** Draws a picture as a light that brightens what lies behind it, rotated by `turn` radians. */
  glow(picture: GlowPicture, at: Point, radius: number, tint: number, alpha = 1, turn = 0): void {
    if (alpha < 0.01 || this.depthOf(at) < MIN_DEPTH) return;
    this.billboard(picture, at, tint, alpha)
      .setOrigin(0.5, 0.5)
      .setSize(radius * 2, radius * 2)
      .setRotation(turn);
  }

  /** A ribbon of light that thins out from `head` to `tail`, and always faces the camera. */
  streak(head: Point, tail: Point, width: number, tint: number, alpha = 1): void {
    const { camera } = this.space;
    const headDepth = this.depthOf(head);
    if (alpha < 0.01 || headDepth < MIN_DEPTH) return;
    // Slides the tail along its line of sight until it is as deep as the head.
    const slide = headDepth / Math.max(MIN_DEPTH, this.depthOf(tail));
    const x = camera.x + (tail.x - camera.x) * slide - head.x;
    const y = camera.y + (tail.y - camera.y) * slide - head.y;
    const z = camera.z + (tail.z - camera.z) * slide - head.z;
    const across = x * camera.right.x + y * camera.right.y + z * camera.right.z;
    const up = x * camera.up.x + y * camera.up.y + z * camera.up.z;
    this.billboard('streak', head, tint, alpha)
      .setOrigin(0.07, 0.5)
      .setSize(Math.sqrt(across * across + up * up) + width, width)
      .setRotation(Math.atan2(up, across));
  }

  endFrame(): void {
    this.glows.endFrame();
    for (const name in this.shapes) this.shapes[name].endFrame();
    // Published so that a test can see whether the pools grow.
    mark(this.space.scene.game.canvas, 'meshes', this.space.meshes.length);
  }

  private depthOf({ x, y, z }: Point): number {
    const { camera } = this.space;
    const { forward } = camera;
    return (x - camera.x) * forward.x + (y - camera.y) * forward.y + (z - camera.z) * forward.z;
  }

  private billboard(picture: GlowPicture, at: Point, tint: number, alpha: number): Billboard {
    const billboard = this.glows.take();
    if (billboard.frame.name !== picture) billboard.setFrame(picture);
    return billboard.setPosition(at.x, at.y, at.z).setTint(tint).setAlpha(Math.min(1, alpha));
  }
}

/** The point `from`, moved by these distances. */
export function offset(from: Point, x: number, y: number, z: number): Point {
  return { x: from.x + x, y: from.y + y, z: from.z + z };
}

/** The point, rotated about the z axis by an angle in radians. */
export function rotatedAboutZ({ x, y, z }: Point, angle: number): Point {
  const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
  return { x: x * cos - y * sin, y: x * sin + y * cos, z };
}

/** Where something at `from` will be after `ticks` at `velocity`. */
export const ahead = (from: Point, velocity: Point, ticks: number): Point =>
  offset(from, velocity.x * ticks, velocity.y * ticks, velocity.z * ticks);
