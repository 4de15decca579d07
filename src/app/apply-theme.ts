import homeBackdrop from '#assets/arcade/backdrop.svg';
import type { MusicSource } from '#view/audio/music-player';
import type { Arcade } from './arcade.ts';

/** The title that the page was built with. */
export const SITE_TITLE = document.title;

const HOME_THEME: MusicSource = {
  loadMusic: async () => (await import('#assets/arcade/music.json')).default,
};

/** Gives the page the theme and music of the open game, or of the present leg during a run. */
export function applyTheme({ navigator, display, sound, games }: Arcade): void {
  const { manifest, runRoute } = navigator;
  const leg = runRoute?.session.leg ?? manifest;
  const { style, dataset } = document.body;
  // A relative URL in a custom property would be resolved against the stylesheet.
  const backdrop = new URL(leg?.backdrop ?? homeBackdrop, location.href);
  style.setProperty('--backdrop', `url("${backdrop.href}")`);
  style.setProperty('--accent', leg?.accent ?? null);
  dataset.game = leg?.id ?? '';
  document.body.toggleAttribute('data-overdrive', manifest?.theme === 'overdrive');
  document.title =
    games.only?.title ?? (manifest ? `${manifest.title} · ${SITE_TITLE}` : SITE_TITLE);
  // A site of one game has no Home, and so no theme.
  const menuMusic = runRoute || games.only ? undefined : HOME_THEME;
  sound.playMusic(display.isRunning ? leg : menuMusic);
}
