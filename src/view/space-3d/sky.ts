import { clamp } from '#engine';
import { ease, noise, ramp, type Frame, type Point, type Viewport } from '#view';
import { offset, type Painter } from './painter.ts';
import { blend, SKIES, WHITE, type SkyColours } from './palette.ts';
import { ensureSkies, skyTexture } from './textures.ts';

const STAR_COUNT = 190;
const STREAK_COUNT = 120;
const STAR_TINTS = [WHITE, 0xa8d0ff, 0xffe0b8];
/** The sun is on the left, where the light comes from, in a wide window and in a tall one. */
const SUN_POSITION = { wide: { x: -78, y: 20, z: -112 }, tall: { x: -52, y: 9, z: -112 } };
/** The scenery's speed on level 1, in units per second. */
const BASE_SPEED = 16;
const SKY_CHANGE_SECONDS = 0.7;

/** The background: the nebula, the light, the stars and the speed streaks. */
export class Sky {
  /** The strength of a burst of speed. Rises to about 1 after `warpJump`, then falls back to 0. */
  warp = 0;
  /** How far the scenery has scrolled. */
  travelled = 0;
  private warpTarget = 0;
  private skyIndex: number;
  private brightness = 1;

  /** `skies` has the sky of each level, from level 1. Any later level has the last. */
  constructor(
    private readonly painter: Painter,
    private readonly viewport: Viewport,
    level: number,
    private readonly skies = SKIES,
  ) {
    ensureSkies(painter.space.scene.textures, skies);
    this.skyIndex = this.indexOf(level);
    painter.space.setDirectionalLight(0.72, -0.55, -0.42, 0xfff1dc, 1.15);
  }

  get colours(): SkyColours {
    return this.skies[this.skyIndex];
  }

  /** Starts a burst of speed. */
  warpJump(): void {
    this.warpTarget = 1.5;
  }

  /** `pace` multiplies the scenery's speed, and `detail` is the share of stars to show. */
  draw(level: number, pace: number, detail: number, { elapsed, time }: Frame): void {
    this.warpTarget = ease(this.warpTarget, 0, 1.6, elapsed);
    this.warp = ease(this.warp, this.warpTarget, 6, elapsed);
    const speed = BASE_SPEED * (pace + this.warp * 4);
    this.travelled += speed * elapsed;
    this.drawNebula(this.indexOf(level), elapsed);
    this.drawStars(detail, time);
    this.drawStreaks(detail, speed);
  }

  private indexOf(level: number): number {
    return clamp(Math.floor(level), 1, this.skies.length) - 1;
  }

  /** When the sky changes, the old nebula fades out and then the new one fades in. */
  private drawNebula(wanted: number, elapsed: number): void {
    const { space } = this.painter;
    const step = (2 * elapsed) / SKY_CHANGE_SECONDS;
    this.brightness = clamp(this.brightness + (wanted === this.skyIndex ? step : -step), 0, 1);
    if (this.brightness === 0) this.skyIndex = wanted;
    const { fog, gas } = this.colours;
    space.setSky(skyTexture(this.colours)).setFog(fog, 58, 190);
    space.setAmbientColor(blend(0x444862, gas, 0.2));
    // The picture covers only the part of the sky that the camera can face.
    space.sky?.setTextureRepeat(3, 2).setTextureScroll(0, 0.5);
    space.sky?.setRotation(0, 0, this.viewport.uprightAngle);
    space.sky?.setTint(blend(0x202020, WHITE, this.brightness));
  }

  private drawStars(detail: number, time: number): void {
    const { painter, viewport } = this;
    const fromCamera = ({ x, y, z }: Point): Point => offset(painter.space.camera, x, y, z);
    for (let i = 0; i < STAR_COUNT * detail; i++) {
      const [x, y] = [(noise(i, 1) - 0.5) * 250, (noise(i, 2) - 0.55) * 160];
      const at = fromCamera(viewport.turnInSpace({ x, y, z: -112 }));
      const twinkle = 0.8 + 0.2 * Math.sin(time * 2 + i);
      const size = (0.22 + 0.3 * noise(i, 3) ** 2) / Math.sqrt(detail);
      if (i % 14 === 0) painter.glow('flare', at, 2.4 * twinkle, STAR_TINTS[i % 3]);
      else painter.glow('dot', at, size, STAR_TINTS[i % 3], twinkle);
    }
    const sun = fromCamera(viewport.isTurned ? SUN_POSITION.tall : SUN_POSITION.wide);
    painter.glow('halo', sun, 26, 0xffc890, 0.8);
    painter.glow('flare', sun, 24, WHITE, 1, 0.2);
    painter.glow('halo', sun, 6, WHITE);
  }

  private drawStreaks(detail: number, speed: number): void {
    const tint = blend(this.colours.gas, WHITE, 0.7);
    for (let i = 0; i < STREAK_COUNT * detail; i++) {
      const angle = noise(i, 4) * 2 * Math.PI;
      const radius = 9 + 22 * noise(i, 5);
      const z = ((noise(i, 6) * 100 + this.travelled * 3.5) % 100) - 98;
      const head = this.viewport.turnInSpace({
        x: Math.cos(angle) * radius * 1.4,
        y: Math.sin(angle) * radius,
        z,
      });
      const alpha = ramp(z, -98, -55) * (0.8 + this.warp);
      this.painter.streak(head, offset(head, 0, 0, -speed * 0.36), 0.17 / detail, tint, alpha);
    }
  }
}
