import { allowFlashes, reduceMotion } from '#view/motion';
import type { Arcade } from './arcade.ts';

const systemMotion = matchMedia('(prefers-reduced-motion: reduce)');

/** Applies the settings after a change. Settings not named here are read each time they are used. */
export function applySettings({ data: { settings }, sound, phaser }: Arcade): void {
  const motion = settings.get('motion');
  const applyMotion = (): void => {
    const isReduced = motion === 'system' ? systemMotion.matches : motion === 'reduced';
    reduceMotion(isReduced);
    document.body.dataset.motion = isReduced ? 'reduced' : 'full';
  };
  systemMotion.onchange = applyMotion;
  applyMotion();
  allowFlashes(settings.get('flashes'));
  document.body.dataset.hand = settings.get('hand');
  sound.refresh();
  // Only a site with all of Phaser has its sound manager, which a game's own view may use.
  if (phaser.sound) phaser.sound.volume = settings.get('muted') ? 0 : settings.get('volume') / 100;
}
