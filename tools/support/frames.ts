declare global {
  interface Window {
    runFrames: (count: number, frameMs: number) => void;
    paintFrame: () => void;
  }
}

/**
 * Runs in the page. Replaces `requestAnimationFrame` and the clock, so that time passes only in
 * `window.runFrames`. Software WebGL is slow, so those frames do all but paint: to read the canvas,
 * call `window.paintFrame`, in which no time passes.
 */
export function installFrameDriver(now = 0): void {
  const waiting = new Map<number, FrameRequestCallback>();
  let lastId = 0;
  let painting = false;

  performance.now = () => now;
  Object.defineProperty(Event.prototype, 'timeStamp', { get: () => now });
  window.cancelAnimationFrame = (id) => waiting.delete(id);
  window.requestAnimationFrame = (callback) => {
    waiting.set(++lastId, callback);
    return lastId;
  };

  const skipUnlessPainting = (owner: object, name: string): void => {
    const paint = Reflect.get(owner, name);
    Reflect.set(owner, name, function (this: object, ...parameters: unknown[]) {
      if (painting) paint.apply(this, parameters);
    });
  };
  for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
    for (const name of ['clear', 'drawArrays', 'drawElements']) skipUnlessPainting(prototype, name);
    const getExtension = Reflect.get(prototype, 'getExtension');
    Reflect.set(prototype, 'getExtension', function (this: object, name: string) {
      const extension = Reflect.apply(getExtension, this, [name]);
      if (extension?.drawElementsInstancedANGLE) {
        skipUnlessPainting(extension, 'drawElementsInstancedANGLE');
      }
      return extension;
    });
  }

  window.runFrames = (count, frameMs) => {
    for (let frame = 1; frame <= count; frame++) {
      now += frameMs;
      const due = [...waiting.values()];
      waiting.clear();
      for (const callback of due) callback(now);
    }
  };
  window.paintFrame = () => {
    painting = true;
    // The arcade paints a still run once, and again when its window regains the focus.
    dispatchEvent(new Event('focus'));
    try {
      window.runFrames(1, 0);
    } finally {
      painting = false;
    }
  };
}

/** A script for the page, which fixes the 3D quality at its best. */
export const HIGH_QUALITY = `localStorage.setItem('liftoff-arcade/setting/quality', '{"version":1,"data":"high"}')`;

/** A script for the page, which lacks the `__name` that tsx wraps named functions in. */
export const TSX_HELPER = 'window.__name = (named) => named';
