import { reduceMotion } from '#view/motion';
import type { Arcade } from './arcade.ts';

const systemMotion = matchMedia('(prefers-reduced-motion: reduce)');

/** Applies the settings after a change. Settings not named here are read each time they are used. */
export function applySettings({ data: { settings }, sound }: Arcade): void {
  const motion = settings.get('motion');
  const applyMotion = (): void => {
    const isReduced = motion === 'system' ? systemMotion.matches : motion === 'reduced';
    reduceMotion(isReduced);
    document.body.dataset.motion = isReduced ? 'reduced' : 'full';
  };
  systemMotion.onchange = applyMotion;
  applyMotion();
  document.body.dataset.hand = settings.get('hand');
  sound.refresh();
}
