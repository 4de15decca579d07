import type Phaser from 'phaser';
import { byId } from './ui/dom.ts';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Beyond this, a canvas costs more than the eye gains, and some GPUs refuse it. */
const MAX_CANVAS_SIDE = 4096;

/** Fits the play area to the window, with one canvas pixel for each pixel of the screen. */
export class Viewport {
  /** Canvas pixels for each unit of the play area. */
  zoom = 1;
  private playArea: Size | undefined;
  /** Canvas pixels for each CSS pixel. */
  private density = 0;
  private resolution = 1;
  private readonly arena = byId('arena');
  private readonly stage = byId('stage');

  constructor(private readonly phaser: Phaser.Game) {
    new ResizeObserver(() => this.fit()).observe(this.arena);
  }

  show(playArea: Size): void {
    this.playArea = playArea;
    this.stage.hidden = false;
    this.fit();
  }

  hide(): void {
    this.playArea = undefined;
    this.stage.hidden = true;
    this.phaser.scale.resize(2, 2);
  }

  /**
   * `resolution` is the share of the screen's pixels to draw. Call it on every frame: moving to
   * another monitor can change the density without a resize.
   */
  refresh(resolution: number): void {
    this.resolution = resolution;
    if (this.density !== devicePixelRatio * resolution) this.fit();
  }

  private fit(): void {
    if (!this.playArea) return;
    const { width, height } = this.playArea;
    const unit = Math.min(this.arena.clientWidth / width, this.arena.clientHeight / height);
    if (unit === 0) return;
    document.body.style.setProperty('--stage-width', `${width * unit}px`);
    document.body.style.setProperty('--stage-height', `${height * unit}px`);
    this.density = devicePixelRatio * this.resolution;
    this.zoom = Math.min(unit * this.density, MAX_CANVAS_SIDE / Math.max(width, height));
    this.phaser.scale.resize(Math.ceil(width * this.zoom), Math.ceil(height * this.zoom));
  }
}
