import type { Page } from '@playwright/test';

/** Runs some driven frames, and counts how often they clear the canvas or draw on it. */
export function drawCallsIn(page: Page, frames: number): Promise<number> {
  return page.evaluate((count) => {
    const canvas = document.querySelector('#canvas-host canvas') as HTMLCanvasElement;
    const gl = (canvas.getContext('webgl') ?? canvas.getContext('webgl2')) as object;
    const names = ['clear', 'drawArrays', 'drawElements'];
    let calls = 0;
    for (const name of names) Reflect.set(gl, name, () => calls++);
    window.runFrames(count, 1000 / 60);
    for (const name of names) Reflect.deleteProperty(gl, name);
    return calls;
  }, frames);
}
