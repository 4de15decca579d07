import type { Arcade } from '#app/arcade';
import type { PlaySession } from '#app/play-session';
import { clamp, Velocity } from '#engine';
import { interpolate } from '#view/motion';
import { portrait } from '#view/skins/portrait';
import { SKINS } from '#view/skins/table';
import { byId, div, el, mark } from '#view/ui/dom';

/**
 * Shows each rival of a race by name. The marks lie behind the canvas, where they hide no threat.
 * Returns a function to call on each frame.
 */
export function mountGhostMarks({ display, viewport }: Arcade, play: PlaySession): () => void {
  const { hasGhost, rivalFigure: figure } = play.leg;
  if (!figure) return () => {};
  const marks = play.ghosts.map(({ name }, place) => {
    // A view that has a ghost draws the first one's figure itself.
    const picture = !(hasGhost && place === 0) && portrait(figure, SKINS[figure][0]);
    const element = div(
      { class: `ghost-mark ${figure}`, '--place': place },
      picture,
      name && el('bdi', {}, name),
    );
    return byId('hud').appendChild(element);
  });
  return () =>
    play.ghosts.forEach(({ simulation, isFinished }, i) => {
      const { world, legNumber } = simulation;
      const isHere = !isFinished && legNumber === play.simulation.legNumber;
      marks[i].toggleAttribute('hidden', !isHere);
      if (!isHere) return;
      const point = interpolate(world, world.player, play.alpha);
      const { x, y } = viewport.normalise(display.view?.project?.(point) ?? point);
      // A rival who is out of sight in a tower leaves their name at that edge.
      mark(marks[i], 'beyond', y < 0.08 ? 'above' : y > 0.95 ? 'below' : '');
      marks[i].style.translate =
        `${100 * clamp(x, 0.04, 0.96)}cqw ${100 * clamp(y, 0.08, 0.95)}cqh`;
      const { x: vx, y: vy } = world.store(Velocity);
      const [across, down] = [vx[world.player], vy[world.player]];
      if (across !== 0 || down !== 0)
        marks[i].style.setProperty(
          '--heading',
          `${Math.atan2(down, across) - viewport.uprightAngle}rad`,
        );
    });
}
