import 'phaser/src/gameobjects/graphics/GraphicsFactory.js';
import sounds from '#assets/platformer/sounds.json';
import { showBanner, type Sprites, type ViewContext } from '#view';
import type { ClimbWorld } from './camera.ts';

const DASH_COUNT = 21;
const FLAG_HEIGHT = 40;

/**
 * Makes a function that draws a dashed line and a flag at the player's best height so far, given
 * the world's y at the top of the view. It returns true on the one frame when that height is passed.
 * `scrollLine` is the player's distance from the view's top while the camera rises.
 */
export function createBestLine(
  { scene, world, viewport, results, sound, hud }: ViewContext<ClimbWorld>,
  sprites: Sprites,
  scrollLine: number,
): (top: number, cameraY?: number) => boolean {
  const { width, height } = world.rules.view;
  const graphics = scene.add.graphics().setDepth(-2);
  const bestCameraY = Math.min(0, ...results.map(({ stats }) => stats.cameraY ?? 0));
  let isYetToPass = bestCameraY < world.stats.cameraY;

  return (top, cameraY = top) => {
    const { above, below } = viewport.overrun;
    const y = bestCameraY + scrollLine - top;
    graphics.clear();
    if (bestCameraY < 0 && y >= -above && y <= height + below + FLAG_HEIGHT) {
      const dash = width / DASH_COUNT;
      graphics.fillStyle(0xe0364f, 0.9);
      for (let i = 0; i < DASH_COUNT; i++)
        graphics.fillRect((i + 0.2) * dash, y - 1, dash * 0.6, 2.4);
      sprites.draw('best', width - 44, y, { originY: 1, depth: -1 });
    }

    if (!isYetToPass || cameraY >= bestCameraY) return false;
    isYetToPass = false;
    sound.play(sounds.best);
    showBanner(hud, 'Highest yet!');
    return true;
  };
}
