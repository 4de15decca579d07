import { stageIdAt } from '#systems/overdrive/stage-deck';
import { stageNumber } from '#systems/overdrive/stages';
import { el, mix, picture, svgNamed, type ViewContext } from '#view';
import { sceneryNoiseOf, type Noise } from '#view/overdrive/scenery-noise';
import { STAGES } from './stages.ts';
import './sky.css';

const urls = import.meta.glob<string>('#assets/asteroids-overdrive/skies/*.svg', {
  query: '?no-inline',
  import: 'default',
  eager: true,
});

/** From green to violet, as threats are red, orange and pink. */
const NEBULA_HUES = [130, 280] as const;

/** A run's own nebula, which lies over each of its skies. */
function nebulaOf(noiseAt: Noise): string {
  const clouds = [0, 1].map((i) => {
    const hue = mix(...NEBULA_HUES, noiseAt(0)) - 25 * i;
    const angle = 2 * Math.PI * noiseAt(1) + 2.6 * i;
    const at = `${50 + 38 * Math.cos(angle)}% ${50 + 38 * Math.sin(angle)}%`;
    return `radial-gradient(70% 85% at ${at}, hsl(${hue} 90% 26% / ${0.55 - 0.2 * i}), transparent)`;
  });
  return clouds.join();
}

/** Flips and enlarges a stage's sky, so that its landmarks lie elsewhere in each run. */
function scaleOf(noiseAt: Noise, stage: number): string {
  const zoom = mix(1, 1.2, noiseAt(3 * stage));
  return [1, 2].map((axis) => (noiseAt(3 * stage + axis) < 0.5 ? -zoom : zoom)).join(' ');
}

/**
 * Mounts the picture behind the canvas, as HTML is far faster to draw than WebGL. Returns a function
 * to call on every frame with a sky's name. Once a new sky has loaded, it fades in over the old sky.
 */
export function mountSky({ hud, viewport, world }: ViewContext): (name: string) => void {
  const layer = el('div', { class: 'sky' });
  hud.prepend(layer);
  const noiseAt = sceneryNoiseOf(world);
  if (noiseAt) layer.style.setProperty('--nebula', nebulaOf(noiseAt));
  let wanted = '';

  return (name) => {
    layer.classList.toggle('turned', viewport.isTurned);
    if (name === wanted) return;
    wanted = name;
    const image = picture(svgNamed(urls, name));
    if (noiseAt) image.style.scale = scaleOf(noiseAt, stageNumber(world));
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
