/** Paints a frame and returns the canvas around a point, at one pixel for each unit of the board. */
export async function pixelsAround(page, { x, y }, reach, boardWidth) {
  const bytes = await page.evaluate(
    ([left, top, side, width]) => {
      // WebGL keeps its picture only until the task that painted it ends.
      window.paintFrame();
      const canvas = document.querySelector('#canvas-host canvas');
      const area = [left, top, side, side].map((value) => (value * canvas.width) / width);
      const copy = new OffscreenCanvas(side, side).getContext('2d', { willReadFrequently: true });
      copy.drawImage(canvas, ...area, 0, 0, side, side);
      return copy.getImageData(0, 0, side, side).data.join();
    },
    [x - reach, y - reach, 2 * reach, boardWidth],
  );
  const data = bytes.split(',').map(Number);
  return Array.from({ length: data.length / 4 }, (_, index) => {
    const [red, green, blue, alpha] = data.slice(4 * index, 4 * index + 4);
    const dx = (index % (2 * reach)) + 0.5 - reach;
    const dy = Math.floor(index / (2 * reach)) + 0.5 - reach;
    return { dx, dy, red, green, blue, alpha };
  });
}

export function mean(pixels, measure) {
  return pixels.reduce((sum, pixel) => sum + measure(pixel), 0) / pixels.length;
}
