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

  /** The light is on the fox, or between the two. Their places run from 0 to 1 over the play area. */
  update(isDark: boolean, [first, second = first]: readonly Vector[], elapsed: number): void {
    const { layer, spotlight } = this;
    this.amount = ease(this.amount, Number(isDark), 2, elapsed);
    layer.toggleAttribute('hidden', this.amount < 0.01);
    if (layer.hidden) return;
    layer.style.opacity = this.amount.toFixed(2);
    spotlight.style.translate = `${50 * (first.x + second.x)}cqw ${50 * (first.y + second.y)}cqh`;
  }
}
