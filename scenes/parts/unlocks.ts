import sounds from '#assets/arcade/sounds.json';
import type { Arcade } from '#app/arcade';
import type { PlaySession } from '#app/play-session';
import { describeNews } from '#app/unlocks';
import { byId, div, el, picture, smallButton, span, type Child } from '#view/ui/dom';
import { flashText } from '#view/ui/hud';

/** For game over: the pilots and the heat that the run opened, and the way to choose them. */
export function unlocksRow({ data, navigator }: Arcade, play: PlaySession): Child {
  const news = data.unlocks.since(play.setup.unlocksAtStart);
  const lines = describeNews(news, play.manifest);
  if (lines.length === 0) return undefined;
  return div(
    'new-unlocks',
    news.pilots.map((pilot) => picture(pilot.picture, 'portrait')),
    news.heats.map(({ heat }) => span({ class: 'flame', 'aria-hidden': 'true' }, String(heat))),
    el('p', {}, lines.join('. ')),
    smallButton('Choose', () => navigator.goBack()),
  );
}

/** Returns a function to call on each frame, which announces a new pilot or heat on the HUD. */
export function mountUnlockHud({ data, sound }: Arcade, play: PlaySession): () => void {
  let known = data.unlockStore.keys;
  return () => {
    if (known === data.unlockStore.keys) return;
    const text = describeNews(data.unlocks.since(known), play.manifest).join('. ');
    known = data.unlockStore.keys;
    if (!text || play.isOver) return;
    flashText(byId('hud'), 'short-news', text);
    sound.play(sounds.go);
  };
}
