import { TICKS_PER_SECOND } from '#engine';
import { KEPT_FRAMES, totalOf, type FrameCost } from './profile.ts';

const BUDGET_MS = 1000 / TICKS_PER_SECOND;
const HEIGHT = 96;
const TALLEST_BAR_FRACTION = 0.8;
/** A bar is under 2 pixels wide, so a click picks the tallest bar within this many pixels. */
const CLICK_RADIUS_PIXELS = 5;
export const VIEW_COLOUR = '#c3ccf0';
export const RENDERER_COLOUR = '#6672ad';

/** Stepping the hue by the golden angle keeps any number of neighbouring colours distinct. */
export function systemColour(index: number): string {
  return `hsl(${(20 + index * 137.5) % 360} 85% 64%)`;
}

type Frames = readonly FrameCost[];

export function slowestOf(frames: Frames): FrameCost | undefined {
  return frames.toSorted((a, b) => totalOf(b) - totalOf(a)).at(0);
}

/** The frame to open for a click `x` pixels from the graph's left edge. */
export function frameAt(frames: Frames, graphWidth: number, x: number): FrameCost | undefined {
  const centreOf = (i: number): number =>
    graphWidth * (1 - (frames.length - i - 0.5) / KEPT_FRAMES);
  return slowestOf(frames.filter((_, i) => Math.abs(centreOf(i) - x) <= CLICK_RADIUS_PIXELS));
}

/**
 * One stacked bar for each frame, newest on the right, against the budget of a 60 Hz display. The
 * scale grows to fit the slowest frame.
 */
export function drawGraph(canvas: HTMLCanvasElement, frames: Frames, chosen?: FrameCost): void {
  const width = canvas.clientWidth;
  canvas.width = width * devicePixelRatio;
  canvas.height = HEIGHT * devicePixelRatio;
  const context = canvas.getContext('2d');
  if (!context) return;
  context.scale(devicePixelRatio, devicePixelRatio);
  const topMs = Math.max(BUDGET_MS, ...frames.map(totalOf));
  const pixelsPerMs = (TALLEST_BAR_FRACTION * HEIGHT) / topMs;
  const barWidth = width / KEPT_FRAMES;

  frames.forEach((frame, index) => {
    const { systems, view, renderer } = frame;
    const x = width - (frames.length - index) * barWidth;
    context.fillStyle = '#ffffff40';
    if (frame === chosen) context.fillRect(x - 2, 0, barWidth + 4, HEIGHT);
    let y = HEIGHT;
    const stack = (ms: number, colour: string): void => {
      if (ms === 0) return;
      y -= ms * pixelsPerMs;
      context.fillStyle = colour;
      context.fillRect(x, y, barWidth, ms * pixelsPerMs);
    };
    systems.forEach((ms, system) => stack(ms, systemColour(system)));
    stack(view.duration, VIEW_COLOUR);
    stack(renderer.duration, RENDERER_COLOUR);
  });

  const budgetY = Math.round(HEIGHT - BUDGET_MS * pixelsPerMs);
  context.fillStyle = '#ff8593';
  context.fillRect(0, budgetY, width, 1);
  context.font = '11px Oxanium, sans-serif';
  context.fillText(`Frame budget ${BUDGET_MS.toFixed(1)} ms`, 6, budgetY - 5);
  context.fillStyle = VIEW_COLOUR;
  context.textAlign = 'right';
  if (topMs > BUDGET_MS) context.fillText(`Slowest ${topMs.toFixed(1)} ms`, width - 6, 13);
}
