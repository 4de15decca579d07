import { clamp, TICKS_PER_SECOND } from 'liftoff-arcade/engine';
import {
  el,
  hudBar,
  hudMessages,
  mountScoreboard,
  picture,
  setAria,
  setText,
} from 'liftoff-arcade/view';
import { icon } from '../manifest.ts';
import type { SpaceWorld } from '../sim/rules.ts';
import './hud.css';

const TIMED_POWER_UPS = [
  { stat: 'shieldTicks', kind: 'shield', label: 'SHIELD ACTIVE' },
  { stat: 'rapidFireTicks', kind: 'rapidFire', label: 'RAPID FIRE' },
  { stat: 'multiplierTicks', kind: 'scoreMultiplier', label: '2X SCORE' },
] as const;
const LOW_HEALTH = 30;
const MAX_LIFE_ICONS = 12;

/** Mounts the HUD. Returns a function that refreshes the HUD. */
export function mountHud(parent: HTMLElement, { stats, rules }: SpaceWorld): () => void {
  const lives = el('div', { class: 'lives', role: 'img' });
  const health = el('div', { class: 'health', role: 'meter', 'aria-label': 'Health' }, el('span'));
  const lines = TIMED_POWER_UPS.map(({ kind, label }) =>
    el('li', { class: kind }, picture(icon(kind)), el('span', {}, label), el('b')),
  );
  const powerUps = el('ul', { class: 'power-ups' }, ...lines);
  hudBar(parent).append(el('div', { class: 'vitals' }, lives, health));
  hudMessages(parent).append(powerUps);
  const updateScoreboard = mountScoreboard(parent, stats, ['score', 'level']);
  let shownHealth: number | undefined;

  return () => {
    updateScoreboard();
    const length = clamp(stats.lives, 0, MAX_LIFE_ICONS);
    if (lives.childElementCount !== length)
      lives.replaceChildren(...Array.from({ length }, () => picture(icon('ship'))));
    setAria(lives, 'label', `Lives: ${stats.lives}`);
    if (shownHealth !== stats.health) {
      health.setAttribute('aria-valuenow', String(stats.health));
      health.style.setProperty('--share', String(stats.health / rules.ship.health));
      health.classList.toggle('low', stats.health <= LOW_HEALTH);
    }
    shownHealth = stats.health;
    TIMED_POWER_UPS.forEach(({ stat }, i) => {
      lines[i].toggleAttribute('hidden', stats[stat] <= 0);
      const tenths = Math.ceil((10 * stats[stat]) / TICKS_PER_SECOND);
      setText(lines[i].lastElementChild as HTMLElement, `${(tenths / 10).toFixed(1)} s`);
    });
  };
}
