import { el, isMotionReduced, mark, picture, svgNamed } from '#view';
import type { StageView } from './stages.ts';
import './papers.css';

const urls = import.meta.glob<string>('#assets/jump-overdrive/papers/*.svg', {
  query: '?no-inline',
  import: 'default',
  eager: true,
});

/** The size of each layer's picture, which is tiled upward. */
const TILE = { width: 422, height: 1100 };
/** A layer's `speed` is its share of the camera's speed. */
const LAYERS = [
  { name: 'far', speed: 0.12 },
  { name: 'near', speed: 0.45 },
];

/**
 * Mounts the paper background behind the canvas, as HTML is far faster to draw than WebGL. Returns a
 * function to call on every frame. `top` is the world's y at the top of the view.
 */
export function mountPapers(
  hud: HTMLElement,
): (stage: StageView, top: number, hasBoss: boolean) => void {
  const sheets = el('div', { class: 'papers', '--tile': `${(100 * TILE.height) / TILE.width}cqw` });
  hud.prepend(sheets);
  // Preloads every stage's paper.
  for (const url of Object.values(urls)) picture(url);
  let shown: { stage: StageView; top: number; layers: HTMLElement[] } | undefined;

  return (stage, top, hasBoss) => {
    // A boss casts its shadow on the paper.
    mark(sheets, 'boss', hasBoss);
    mark(sheets, 'sheet', stage.paper);
    if (stage !== shown?.stage) shown = { stage, top, layers: addSheet(sheets, stage) };
    const climbed = isMotionReduced() ? 0 : Math.max(0, shown.top - top);
    shown.layers.forEach(({ style }, i) => {
      style.translate = `0 ${(100 * ((climbed * LAYERS[i].speed) % TILE.height)) / TILE.width}cqw`;
    });
  };
}

/** Slides a new sheet of paper down over the old sheet. Returns the new sheet's layers. */
function addSheet(sheets: HTMLElement, { paper, season }: StageView): HTMLElement[] {
  const layers = LAYERS.map(({ name }) => {
    const layer = el('div');
    layer.style.backgroundImage = `url("${svgNamed(urls, `${paper}-${name}`)}")`;
    return layer;
  });
  const sheet = el('div', { 'data-paper': paper, 'data-season': season }, ...layers);
  sheet.addEventListener('animationend', () => sheet.previousElementSibling?.remove());
  while (sheets.children.length > (isMotionReduced() ? 0 : 1)) sheets.children[0].remove();
  sheets.append(sheet);
  return layers;
}
