import sounds from '#assets/arcade/sounds.json';
import type { Arcade } from '#app/arcade';
import { ownedFigureSkins, type FigureSkin } from '#app/announcements';
import type { PlaySession } from '#app/play-session';
import type { Mission } from '#view/missions';
import { portrait } from '#view/skins/portrait';
import { FIGURES, type Figure, type Skin } from '#view/skins/table';
import { byId, div, el, paragraph, smallButton, type Child } from '#view/ui/dom';
import { flashText } from '#view/ui/hud';
import { unlocksRow } from './unlocks.ts';

/** A mission's text, over a progress bar that shows `count` out of the mission's goal. */
export function missionLine({ text, goal }: Mission, count: number): HTMLElement {
  const isDone = count >= goal;
  return paragraph(
    { class: 'mission', 'data-done': isDone, '--share': count / goal },
    el('span', {}, text),
    el('b', {}, isDone ? ' Done!' : ` ${Math.floor(count)}/${goal}`),
  );
}

export function wear({ data: { settings } }: Arcade, figure: Figure, { id }: Skin): void {
  settings.set('skins', { ...settings.get('skins'), [figure]: id });
}

/** The run's missions, but for those of the legs that it didn't reach. */
export function missionsMet({ setup, simulation }: PlaySession): Mission[] {
  const met = setup.missionCounter.attempts.filter((one) => one.legNumber <= simulation.legNumber);
  return met.map(({ mission }) => mission);
}

/**
 * A finished run's progress on its missions, and the skins (on screen, "looks"), pilots and heat
 * that it earned. `shownElsewhere` is left out.
 */
export function earnings(arcade: Arcade, play: PlaySession, shownElsewhere?: Mission): Child {
  if (play.isTampered) return undefined;
  const { missionCounter, skinsAtStart } = play.setup;
  const lines = missionsMet(play)
    .filter((mission) => mission !== shownElsewhere)
    .map((mission) => missionLine(mission, missionCounter.bests[mission.id]));
  const earned = ownedFigureSkins(arcade.data).filter(({ skin }) => !skinsAtStart.has(skin));
  const rows = [
    earned.length > 0 && newSkinsRow(arcade, earned),
    unlocksRow(arcade, play),
    ...lines,
  ];
  return rows.some(Boolean) && div('earnings', rows);
}

function newSkinsRow(arcade: Arcade, earned: readonly FigureSkin[]): HTMLElement {
  const isOne = earned.length === 1;
  const wearButton = smallButton(isOne ? 'Wear it' : 'Wear them', () => {
    for (const { figure, skin } of earned) wear(arcade, figure, skin);
    wearButton.textContent = 'Worn';
  });
  return div(
    'new-skins',
    earned.slice(0, FIGURES.length).map(({ figure, skin }) => portrait(figure, skin)),
    el('p', {}, isOne ? `New look: ${earned[0].skin.name}` : `${earned.length} new looks`),
    wearButton,
  );
}

/** Returns a function to call on each frame, which announces a finished mission on the HUD. */
export function mountMissionHud({ sound }: Arcade, play: PlaySession): () => void {
  const { missionCounter } = play.setup;
  const missions = missionCounter.attempts.map(({ mission }) => mission);
  const unfinished = new Set(missions.filter((mission) => !missionCounter.isDone(mission)));
  return () => {
    for (const mission of unfinished) {
      if (play.isTampered || !missionCounter.isDone(mission)) continue;
      unfinished.delete(mission);
      flashText(byId('hud'), 'short-news', 'Mission done');
      sound.play(sounds.go);
    }
  };
}
