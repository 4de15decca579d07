import type Phaser from 'phaser';
import type { Point } from './motion.ts';
import { byId } from './ui/dom.ts';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A position or a direction in two dimensions. */
export interface Vector {
  x: number;
  y: number;
}

/** In pixels. A larger canvas is slow, looks no better, and is refused by some GPUs. */
const MAX_CANVAS_SIDE = 4096;
/** A board is turned only if that lets it be drawn this many times as large. */
const MIN_GAIN_TO_TURN = 1.2;
const NO_SHAKE: Readonly<Vector> = { x: 0, y: 0 };

/**
 * Fits the play area to the window, with one canvas pixel for each pixel of the screen. In a tall
 * window, a wide play area can be turned by 90°, so that its right edge is at the top.
 */
export class Viewport {
  /** Canvas pixels for each unit of the play area. */
  zoom = 1;
  isTurned = false;
  /** How far the canvas extends past the play area, in its units. See `fillHeight`. */
  overrun = { above: 0, below: 0 };
  playArea: Size = { width: 1, height: 1 };
  private canTurn = false;
  private fillsHeight = false;
  /** Canvas pixels for each CSS pixel. */
  private density = 0;
  private resolution = 1;
  private replayBar: HTMLElement | null = null;
  private readonly backdrop = byId('backdrop');
  private readonly arena = byId('arena');
  private readonly element = byId('play-area');

  constructor(private readonly phaser: Phaser.Game) {
    const sizes = new ResizeObserver(() => this.fit());
    sizes.observe(this.arena, { box: 'border-box' });
    // The replay bar wraps on a narrow screen, so no style sheet knows its height.
    const screen = byId('screen');
    new MutationObserver(() => {
      const replayBar = screen.querySelector<HTMLElement>('.replay-bar');
      if (replayBar === this.replayBar) return;
      if (this.replayBar) sizes.unobserve(this.replayBar);
      if (replayBar) sizes.observe(replayBar);
      this.replayBar = replayBar;
      this.fit();
    }).observe(screen, { childList: true });
  }

  /** The play area's size as the player sees it, in its own units. */
  get uprightSize(): Size {
    const { width, height } = this.playArea;
    return this.isTurned ? { width: height, height: width } : this.playArea;
  }

  /** The rotation on the board at which a picture stands upright on the screen. */
  get uprightAngle(): number {
    return this.isTurned ? Math.PI / 2 : 0;
  }

  show(playArea: Size, canTurn: boolean): void {
    this.canTurn = canTurn;
    this.playArea = playArea;
    this.fillsHeight = false;
    this.element.hidden = false;
    this.fit();
  }

  hide(): void {
    this.element.hidden = true;
    this.isTurned = false;
    document.body.toggleAttribute('data-upright', false);
    this.phaser.scale.resize(2, 2);
  }

  /** Until the next `show`, extends the canvas to the window's height if it fills the width. */
  fillHeight(): void {
    this.fillsHeight = true;
    this.fit();
  }

  /**
   * `resolution` is the share of the screen's pixels to draw. Call it on every frame: moving to
   * another monitor can change the density without a resize.
   */
  refresh(resolution: number): void {
    this.resolution = resolution;
    if (this.density !== devicePixelRatio * resolution) this.fit();
  }

  /**
   * Lets a view draw in the board's own coordinates, turned or not. `scale` is the size of the
   * camera's unit in those of the play area. Call it on every frame.
   */
  aim(camera: Phaser.Cameras.Scene2D.Camera, shake = NO_SHAKE, scale = 1): void {
    const { above } = this.overrun;
    const corner = this.fromUpright({ x: 0, y: -above });
    camera.setOrigin(0).setZoom(this.zoom * scale);
    camera.setRotation(-this.uprightAngle);
    camera.setScroll((corner.x + shake.x) / scale, (corner.y + shake.y) / scale);
  }

  /** Converts a direction on the screen (right and down are positive) to one on the board. */
  toBoard({ x, y }: Vector): Vector {
    // `0 + x` and `0 - y` turn -0 into 0.
    return this.isTurned ? { x: 0 - y, y: 0 + x } : { x: 0 + x, y: 0 + y };
  }

  /** Turns a point or a velocity of a 3D world, whose y is up, for a camera that stays upright. */
  turnInSpace({ x, y, z }: Point): Point {
    return this.isTurned ? { x: -y, y: x, z } : { x, y, z };
  }

  /** Converts a position measured from the top left corner on screen to a point of the play area. */
  fromUpright({ x, y }: Vector): Vector {
    return this.isTurned ? { x: this.playArea.width - y, y: x } : { x, y };
  }

  /** Where a point of the play area appears on screen, from 0 to 1 across and down that area. */
  normalise(point: Vector): Vector {
    const { x, y } = this.upright(point);
    return { x: x / this.uprightSize.width, y: y / this.uprightSize.height };
  }

  /** Where a point of the play area is, in client CSS pixels. */
  onPage(point: Vector): Vector {
    const { left, top, width } = this.element.getBoundingClientRect();
    const unit = width / this.uprightSize.width;
    const { x, y } = this.upright(point);
    return { x: left + x * unit, y: top + y * unit };
  }

  private upright({ x, y }: Vector): Vector {
    return this.isTurned ? { x: y, y: this.playArea.width - x } : { x, y };
  }

  /** The inverse of `onPage`. */
  fromPage({ x, y }: Vector): Vector {
    const { left, top, width } = this.element.getBoundingClientRect();
    const unit = width / this.uprightSize.width;
    return this.fromUpright({ x: (x - left) / unit, y: (y - top) / unit });
  }

  private fit(): void {
    if (this.element.hidden) return;
    const backdropBox = this.backdrop.getBoundingClientRect();
    const arena = this.arena.getBoundingClientRect();
    const covered = Math.max(
      0,
      arena.bottom - backdropBox.bottom + (this.replayBar?.offsetHeight ?? 0),
    );
    document.body.toggleAttribute('data-upright', arena.height - covered > arena.width);
    // The style sheet keeps room for the HUD's bar, which is taller in an upright window.
    const barHeight = parseFloat(getComputedStyle(this.arena).paddingTop);
    const room = { width: arena.width, height: arena.height - barHeight - covered };
    const scaleToFit = (width: number, height: number): number =>
      Math.min(room.width / width, room.height / height);
    if (scaleToFit(1, 1) <= 0) return;

    const { width: long, height: short } = this.playArea;
    // Only a tall window turns the board, so that opening the workbench in a wide one never does.
    const mayTurn = this.canTurn && long > short && innerHeight > innerWidth;
    this.isTurned =
      mayTurn && scaleToFit(short, long) >= MIN_GAIN_TO_TURN * scaleToFit(long, short);
    const { width, height } = this.uprightSize;
    const unit = scaleToFit(width, height);
    setLengths({
      '--play-width': width * unit,
      '--play-height': height * unit,
      '--spare-width': room.width - width * unit,
      '--spare-height': room.height - height * unit,
    });

    const box = this.element.getBoundingClientRect();
    const fillsHeight = this.fillsHeight && room.width - box.width < 1;
    const [above, below] = fillsHeight
      ? [box.top - arena.top - barHeight, backdropBox.bottom - box.bottom]
      : [0, 0];
    setLengths({ '--overrun-above': above, '--overrun-below': below });
    this.overrun = { above: above / unit, below: below / unit };

    const drawnHeight = height + (above + below) / unit;
    this.density = devicePixelRatio * this.resolution;
    this.zoom = Math.min(unit * this.density, MAX_CANVAS_SIDE / Math.max(width, drawnHeight));
    // Rounded, as layout's own fractions would otherwise add a row and blur the picture.
    const pixels = (units: number): number => Math.max(1, Math.round(units * this.zoom));
    this.phaser.scale.resize(pixels(width), pixels(drawnHeight));
  }
}

function setLengths(lengths: Readonly<Record<string, number>>): void {
  for (const [name, pixels] of Object.entries(lengths)) {
    document.body.style.setProperty(name, `${pixels}px`);
  }
}
