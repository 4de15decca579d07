import type { Arcade } from '#app/arcade';
import type { PlaySession } from '#app/play-session';
import { clamp, Velocity, type World } from '#engine';
import { interpolate } from '#view/motion';
import { portrait } from '#view/skins/portrait';
import { SKINS } from '#view/skins/table';
import { byId, el } from '#view/ui/dom';
import type { Size, Vector } from '#view/viewport';
import { locate } from './locate.ts';

/** In CSS pixels. */
const NAME_HEIGHT = 16;
/** How far above its ghost a name is, as a share of the play area's shorter side. */
const NAME_RISE = 0.09;

/** A name's middle and width, in CSS pixels. */
type NamePlace = Vector & { readonly width: number };

/** Keeps the names on the play area, and moves each one that would cover another up a line. */
function spreadNames(places: readonly NamePlace[], area: Size): void {
  const placed: NamePlace[] = [];
  for (const place of places.toSorted((a, b) => b.y - a.y)) {
    place.x = clamp(place.x, place.width / 2, area.width - place.width / 2);
    place.y = clamp(place.y, places.length * NAME_HEIGHT, area.height - NAME_HEIGHT);
    const near = placed.filter(({ x, width }) => Math.abs(x - place.x) < (width + place.width) / 2);
    place.y = Math.min(place.y, ...near.map(({ y }) => y - NAME_HEIGHT));
    placed.push(place);
  }
}

function moveTo({ style }: HTMLElement, { x, y }: Vector): void {
  style.translate = `calc(${x}px - 50%) calc(${y}px - 50%)`;
}

/** Points a rocket the way that it moves. One at rest stays as it is. */
function turn({ style }: HTMLElement, world: World, uprightAngle: number): void {
  const { x, y } = world.store(Velocity);
  const [across, down] = [x[world.player], y[world.player]];
  if (across !== 0 || down !== 0)
    style.setProperty('--heading', `${Math.atan2(down, across) - uprightAngle}rad`);
}

/**
 * Shows each rival of a race by name. The marks lie behind the canvas, where they hide no threat.
 * Returns a function to call on each frame.
 */
export function mountGhostMarks(arcade: Arcade, play: PlaySession): () => void {
  const { viewport } = arcade;
  const { hasGhost, rivalFigure } = play.leg;
  if (!rivalFigure || play.ghosts.length === 0) return () => {};
  const hud = byId('hud');
  // It would not say which of several ghosts it means.
  if (play.ghosts.length > 1) hud.querySelector('.ghost-gap')?.remove();
  const marks = play.ghosts.map((ghost, i) => {
    const figure = portrait(rivalFigure, SKINS[rivalFigure][0]);
    const name = el('bdi', { hidden: !ghost.name }, ghost.name);
    // A view that has a ghost draws the first one's figure itself.
    const isDrawn = hasGhost === true && i === 0;
    const element = el('div', { class: `ghost-mark ${rivalFigure}` }, !isDrawn && figure, name);
    return { ghost, element: hud.appendChild(element), figure, name };
  });
  let sizes = { key: '', area: { width: 0, height: 0 }, widths: [0] };
  return () => {
    const here = marks.filter(
      ({ ghost }) => !ghost.isFinished && ghost.simulation.legNumber === play.simulation.legNumber,
    );
    for (const one of marks) one.element.toggleAttribute('hidden', !here.includes(one));
    const key = [viewport.zoom, viewport.isTurned, here.map((one) => marks.indexOf(one))].join();
    // Measuring makes the browser lay out the page, so it is done only when something has changed.
    if (key !== sizes.key) {
      const widths = here.map(({ name }) => name.offsetWidth);
      sizes = { key, area: { width: hud.clientWidth, height: hud.clientHeight }, widths };
    }
    const { area, widths } = sizes;
    const places = here.map(({ ghost: { simulation }, figure }, i) => {
      const { world } = simulation;
      const point = interpolate(world, world.player, play.alpha);
      const share = locate(arcade, point) ?? viewport.normalise(point);
      const [x, y] = [share.x * area.width, share.y * area.height];
      // A rival who is out of sight in a tower leaves only their name, at that edge.
      figure.hidden = share.y < 0 || share.y > 1;
      moveTo(figure, { x, y });
      turn(figure, world, viewport.uprightAngle);
      return {
        x,
        y: y - NAME_RISE * Math.min(area.width, area.height) - NAME_HEIGHT / 2,
        width: widths[i],
      };
    });
    spreadNames(places, area);
    here.forEach(({ name }, i) => moveTo(name, places[i]));
  };
}
