import { stageIdAt } from '#systems/overdrive/stage-deck';
import { stageNumber } from '#systems/overdrive/stages';
import { el, picture, svgNamed, type ViewContext } from '#view';
import { STAGES } from './stages.ts';
import './sky.css';

const urls = import.meta.glob<string>('#assets/asteroids-overdrive/skies/*.svg', {
  query: '?no-inline',
  import: 'default',
  eager: true,
});

/**
 * Mounts the picture behind the canvas, as HTML is far faster to draw than WebGL. Returns a function
 * to call on every frame with a sky's name. Once a new sky has loaded, it fades in over the old sky.
 */
export function mountSky({ hud, viewport, world }: ViewContext): (name: string) => void {
  const layer = el('div', { class: 'sky' });
  hud.prepend(layer);
  let wanted = '';

  return (name) => {
    layer.classList.toggle('turned', viewport.isTurned);
    if (name === wanted) return;
    wanted = name;
    const image = picture(svgNamed(urls, name));
    image.onload = () => {
      if (name !== wanted) return;
      const shown = layer.lastElementChild;
      layer.replaceChildren(...(shown ? [shown] : []), image);
      shown?.classList.add('earlier');
      // Preloads the next stage's sky.
      const next = STAGES[stageIdAt(world, stageNumber(world) + 1)];
      if (next) picture(svgNamed(urls, next.sky));
    };
  };
}
