import Phaser from 'phaser';
import { byId, el, imageNamed, isMotionReduced, noise } from '#view';
import type { Images, Pose, Vector, ViewContext } from '#view';

/** A finer canvas costs time, and makes no visible difference to a moving scene. */
const MAX_PIXEL_RATIO = 1.5;
const STAR_COUNT = 130;

/**
 * A canvas that covers the window, for the cutscenes between legs. Each frame is painted from the
 * run's tick alone, so pausing and seeking just work. Positions are in CSS pixels.
 */
export class CutsceneCanvas {
  width = 0;
  height = 0;
  private readonly canvas = el('canvas', {
    class: 'cutscene',
    hidden: true,
    'aria-hidden': 'true',
  });
  readonly context2d = this.canvas.getContext('2d') as CanvasRenderingContext2D;
  private corner: Vector = { x: 0, y: 0 };

  constructor(
    private readonly context: Pick<ViewContext, 'scene' | 'viewport'>,
    private readonly art: Images,
  ) {
    byId('arena').append(this.canvas);
    context.scene.events.once(Phaser.Scenes.Events.SHUTDOWN, () => {
      this.begin(0);
      this.canvas.remove();
    });
  }

  /** The scale at which a picture takes up the same share of any window. */
  get unit(): number {
    return Math.min(this.width / 520, this.height / 720);
  }

  get middle(): Vector {
    return { x: this.width / 2, y: this.height / 2 };
  }

  /** Clears the canvas for a frame. At an opacity of 0, hides the canvas and returns false. */
  begin(opacity: number): boolean {
    const { canvas, context2d } = this;
    canvas.toggleAttribute('hidden', opacity <= 0);
    document.body.toggleAttribute('data-cutscene', !canvas.hidden);
    if (canvas.hidden) return false;
    const { x, y, width, height } = canvas.getBoundingClientRect();
    const density = Math.min(devicePixelRatio, MAX_PIXEL_RATIO);
    Object.assign(this, { width, height, corner: { x, y } });
    canvas.width = width * density;
    canvas.height = height * density;
    canvas.style.opacity = String(opacity);
    context2d.scale(density, density);
    return true;
  }

  /** Where a point of the play area lies on this canvas, and the size of one play-area unit there. */
  locate(point: Vector): Vector & { scale: number } {
    const { viewport } = this.context;
    const [at, beside] = [point, { x: point.x + 1, y: point.y }].map((spot) =>
      viewport.onPage(spot),
    );
    const scale = Math.hypot(beside.x - at.x, beside.y - at.y);
    return { x: at.x - this.corner.x, y: at.y - this.corner.y, scale };
  }

  /** Fills the canvas with these colours, from top to bottom. */
  fillGradient(colours: readonly string[], alpha = 1): void {
    const { context2d, width, height } = this;
    const gradient = context2d.createLinearGradient(0, 0, 0, height);
    colours.forEach((colour, i) => gradient.addColorStop(i / (colours.length - 1), colour));
    context2d.globalAlpha = alpha;
    context2d.fillStyle = gradient;
    context2d.fillRect(0, 0, width, height);
  }

  /** Draws stars that rush downward: points at a `speed` of 0, and long streaks at 1. */
  drawStars(time: number, speed: number, alpha = 1): void {
    const { context2d, width, height, unit } = this;
    const [clock, stretch] = isMotionReduced() ? [0, 0] : [time, speed];
    context2d.lineCap = 'round';
    for (let i = 0; i < STAR_COUNT; i++) {
      const nearness = 0.25 + 0.75 * noise(i, 1) ** 2;
      const length = 1 + 0.3 * height * nearness * stretch;
      const x = width * noise(i, 2);
      const y = ((noise(i, 3) + 1.9 * nearness * clock) % 1) * (height + length);
      context2d.globalAlpha = alpha * nearness;
      context2d.strokeStyle = i % 5 === 0 ? '#ffd9a0' : '#d6e6ff';
      context2d.lineWidth = 2.6 * unit * nearness;
      context2d.beginPath();
      context2d.moveTo(x, y - length);
      context2d.lineTo(x, y);
      context2d.stroke();
    }
  }

  draw(name: string, { x, y }: Vector, pose: Pose = {}): void {
    const { scale = 1, scaleY = scale, rotation = 0, alpha = 1, originY = 0.5 } = pose;
    const { context2d } = this;
    const image = imageNamed(this.art, name);
    context2d.save();
    context2d.globalAlpha = alpha;
    context2d.translate(x, y);
    context2d.rotate(rotation);
    context2d.scale(scale, scaleY);
    context2d.drawImage(image, -image.width / 2, -image.height * originY);
    context2d.restore();
  }

  /** A centred line of text. `down` is a share of the height, and `size` is in `unit`s. */
  drawText(text: string, { down = 0.5, size = 26, colour = '#fff', alpha = 1 }): void {
    const { context2d, width, height, unit } = this;
    context2d.globalAlpha = alpha;
    context2d.font = `800 ${size * unit}px ${getComputedStyle(this.canvas).fontFamily}`;
    context2d.textAlign = 'center';
    context2d.lineJoin = 'round';
    context2d.lineWidth = 0.2 * size * unit;
    context2d.strokeStyle = '#232946';
    context2d.fillStyle = colour;
    context2d.strokeText(text, width / 2, height * down, 0.92 * width);
    context2d.fillText(text, width / 2, height * down, 0.92 * width);
  }
}
