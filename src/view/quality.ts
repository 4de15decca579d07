import type { SettingValues } from '#storage/settings';

interface QualityTier {
  /** The share of the screen's pixels to draw, along each side. */
  readonly resolution: number;
  /** Whether to run the costly glow pass. */
  readonly glow: boolean;
  /** The share of particles and scenery to show. */
  readonly detail: number;
}

/** The best first. */
const TIERS: readonly QualityTier[] = [
  { resolution: 1, glow: true, detail: 1 },
  { resolution: 0.75, glow: false, detail: 0.75 },
  { resolution: 0.5, glow: false, detail: 0.5 },
  { resolution: 0.35, glow: false, detail: 0.35 },
];
const FIXED_TIERS = { high: 0, medium: 1, low: 2 };

const SAMPLE_MS = 1000;
const MIN_SAMPLE_FRAMES = 5;
/** About 45 frames a second. */
const SLOW_FRAME_MS = 22;
/** The lowest tier is kept only if it changes the frame time by at least this share. */
const MIN_SPEED_UP = 0.1;

/** Lowers the 3D view's quality while frames are slow, unless the player has chosen a quality. */
export class Quality {
  private autoTier = 0;
  private frames: number[] = [];
  private frameMsAtBest = Infinity;
  private isCapped = false;

  constructor(private readonly choice: () => SettingValues['quality']) {}

  get tier(): QualityTier {
    const choice = this.choice();
    return TIERS[choice === 'auto' ? this.autoTier : FIXED_TIERS[choice]];
  }

  /** Whatever slowed the last run may be over, so each new run tries one tier better. */
  beginRun(): void {
    this.autoTier = Math.max(0, this.autoTier - 1);
    this.frames = [];
  }

  observe(frameMs: number): void {
    if (this.isCapped || this.choice() !== 'auto') return;
    const { frames } = this;
    frames.push(frameMs);
    if (frames.length < MIN_SAMPLE_FRAMES || frames.reduce((sum, ms) => sum + ms) < SAMPLE_MS)
      return;
    this.frames = [];
    // The median, so that one hiccup costs no quality.
    const medianMs = frames.sort((a, b) => a - b)[frames.length >> 1];
    if (this.autoTier === 0) this.frameMsAtBest = medianMs;
    if (medianMs <= SLOW_FRAME_MS) return;
    if (this.autoTier < TIERS.length - 1) this.autoTier++;
    else if (Math.abs(medianMs / this.frameMsAtBest - 1) < MIN_SPEED_UP) {
      // Drawing less gained nothing, so the frame rate is capped, as by a battery saver.
      this.autoTier = 0;
      this.isCapped = true;
    }
  }
}
