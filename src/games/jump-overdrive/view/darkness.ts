import { ease, el, type Vector } from '#view';

/** Dims the background, except round the fox. The dimming is behind the canvas and its threats. */
export class Darkness {
  /** From 0 in full light to 1 in full darkness. */
  amount = 0;
  private readonly spotlight = el('div');
  private readonly layer = el('div', { class: 'darkness', hidden: true }, this.spotlight);

  constructor(hud: HTMLElement) {
    hud.append(this.layer);
  }

  /** `light` is the centre of the light, from 0 to 1 across and down the play area. */
  update(isDark: boolean, light: Vector, elapsed: number): void {
    const { layer, spotlight } = this;
    this.amount = ease(this.amount, Number(isDark), 2, elapsed);
    layer.toggleAttribute('hidden', this.amount < 0.01);
    if (layer.hidden) return;
    layer.style.opacity = this.amount.toFixed(2);
    spotlight.style.translate = `${100 * light.x}cqw ${100 * light.y}cqh`;
  }
}
