import { TICKS_PER_SECOND } from '../../../engine/maths.ts';
import { KEPT_FRAMES, type FrameCost } from './frames.ts';

const BUDGET_MS = 1000 / TICKS_PER_SECOND;
const HEIGHT = 96;
export const VIEW_COLOUR = '#c3ccf0';
export const RENDERER_COLOUR = '#6672ad';

/** The golden angle keeps neighbours apart, however many systems there are. */
export function systemColour(index: number): string {
  return `hsl(${(20 + index * 137.5) % 360} 85% 64%)`;
}

/** One stacked bar for each frame, newest on the right, against the budget of a 60 Hz display. */
export function drawGraph(canvas: HTMLCanvasElement, frames: readonly FrameCost[]): void {
  const width = canvas.clientWidth;
  canvas.width = width * devicePixelRatio;
  canvas.height = HEIGHT * devicePixelRatio;
  const pen = canvas.getContext('2d');
  if (!pen) return;
  pen.scale(devicePixelRatio, devicePixelRatio);
  const pixelsPerMs = HEIGHT / (BUDGET_MS * 1.25);
  const barWidth = width / KEPT_FRAMES;

  frames.forEach(({ systems, view, renderer }, index) => {
    const x = width - (frames.length - index) * barWidth;
    let y = HEIGHT;
    const stack = (ms: number, colour: string): void => {
      if (ms === 0) return;
      y -= ms * pixelsPerMs;
      pen.fillStyle = colour;
      pen.fillRect(x, y, barWidth, ms * pixelsPerMs);
    };
    systems.forEach((ms, system) => stack(ms, systemColour(system)));
    stack(view.duration, VIEW_COLOUR);
    stack(renderer.duration, RENDERER_COLOUR);
  });

  const budgetY = Math.round(HEIGHT - BUDGET_MS * pixelsPerMs);
  pen.fillStyle = '#ff8593';
  pen.fillRect(0, budgetY, width, 1);
  pen.font = '11px Oxanium, sans-serif';
  pen.fillText(`Frame budget ${BUDGET_MS.toFixed(1)} ms`, 6, budgetY - 5);
}
