import frog from '../../../assets/voyage/crew/frog.svg?raw';
import owl from '../../../assets/voyage/crew/owl.svg?raw';
import rabbit from '../../../assets/voyage/crew/rabbit.svg?raw';
import { Wingman } from '../../components/overdrive.ts';
import { defineQuery } from '../../engine/query.ts';
import type { Entity, World } from '../../engine/world.ts';
import { interpolate } from '../motion.ts';
import { pictureUrl } from '../overdrive/debrief.ts';
import type { GameView, ViewContext } from '../presentation.ts';
import { el, mark, picture } from '../ui/dom.ts';

/** In the order that they are rescued. */
export const ANIMALS = ['rabbit', 'owl', 'frog'];
export const crewPictures: Readonly<Record<string, string>> = {
  'rabbit.svg': rabbit,
  'owl.svg': owl,
  'frog.svg': frog,
};

const WINGMEN = defineQuery(Wingman);

/** The wingmen that are rescued animals. Any others are the perk's. */
export function crewOf(world: World): readonly Entity[] {
  return world.query(WINGMEN).slice(0, Math.min(Number(world.stats.crew), ANIMALS.length));
}

/** Puts each animal's face on its wingman, in any view. Returns the function that keeps it there. */
export function mountCrew(
  { hud, world, viewport }: ViewContext,
  view: GameView,
): (alpha: number, isShown: boolean) => void {
  const faces = ANIMALS.map((name) => picture(pictureUrl(crewPictures[`${name}.svg`])));
  hud.prepend(el('div', { class: 'crew' }, ...faces));
  return (alpha, isShown) => {
    const crew = isShown ? crewOf(world) : [];
    faces.forEach((face, i) => {
      const at = i < crew.length ? interpolate(world, crew[i], alpha) : undefined;
      const seen = at && view.project ? view.project(at) : at;
      if (face.hidden !== !seen) face.hidden = !seen;
      if (!seen) return;
      const { x, y } = viewport.onStage(seen);
      face.style.translate = `calc(${100 * x}cqw - 50%) calc(${100 * y}cqh - 50%)`;
      mark(face, 'resting', world.tick < world.store(Wingman).readyAt[crew[i]]);
    });
  };
}
