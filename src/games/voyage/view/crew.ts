import { Crew } from '#components/overdrive';
import { legOf, type Entity, type World } from '#engine';
import { pilotOf } from '#systems/overdrive/perk';
import { animalsFreedBy, PILOTS } from '#systems/overdrive/pilots';
import { wingmenOf } from '#systems/overdrive/wingmen';
import { el, interpolate, mark, picture, ramp } from '#view';
import type { GameView, Point, ViewContext } from '#view';
import { isWingmanResting } from '#view/overdrive/draw-context';
import { portraitOf } from '#view/overdrive/pilot-pictures';

/** The animals that the pilot can rescue, in order. Each then flies with the player as a wingman. */
export const animalsOf = (world: World): string[] => animalsFreedBy(pilotOf(world, world.player));

/** The scale at which an animal's picture is in proportion to the fox of the tower. */
export const CREW_SCALE = 0.78;

type CrewedWorld = World<{ readonly wingmanOrbit: { readonly radius: number } }>;

/** The wingmen that are rescued animals. Any other wingmen come from the wingman perk. */
export function crewOf(world: World): readonly Entity[] {
  const rescuedBy = (player: Entity): Entity[] =>
    wingmenOf(world, player).slice(0, world.store(Crew).size[player]);
  return world.players.flatMap(rescuedBy).slice(0, PILOTS.length - 1);
}

/** Where each animal is: at its wingman entity or, as a leg begins, spiralling in to the player. */
function positionsOf(world: CrewedWorld, alpha: number): Point[] {
  const { since, playsFrom, playsUntil } = legOf(world);
  if (world.tick >= playsUntil) return [];
  if (world.tick >= playsFrom)
    return crewOf(world).map((wingman) => interpolate(world, wingman, alpha));
  const shareLeft = 1 - ramp(world.tick + alpha, since, playsFrom);
  const reach = world.rules.wingmanOrbit.radius * (1 + 2.5 * shareLeft);
  const { x, y, z } = interpolate(world, world.player, 1);
  const crew = animalsOf(world).slice(0, Number(world.stats.crew));
  return crew.map((_, i) => {
    const angle = 2 * Math.PI * (i / crew.length - 0.6 * shareLeft);
    // In 3D the camera starts above the ship, so the circle starts out lying flat.
    const flatness = world.dimensions === 3 ? shareLeft : 0;
    const [across, up] = [reach * Math.cos(angle), reach * Math.sin(angle)];
    return { x: x + across, y: y + up * (1 - flatness), z: z - up * flatness };
  });
}

/** Shows each animal's face over a leg's view. Returns a function that moves the faces. */
export function mountCrew(
  { hud, world, viewport }: ViewContext,
  view: GameView,
): (alpha: number) => void {
  const faces = animalsOf(world).map((animal) => picture(portraitOf(animal)));
  hud.prepend(el('div', { class: 'crew' }, ...faces));
  return (alpha) => {
    const [positions, crew] = [positionsOf(world as CrewedWorld, alpha), crewOf(world)];
    faces.forEach((face, i) => {
      const at = positions.at(i);
      const projected = at && view.project ? view.project(at) : at;
      face.toggleAttribute('hidden', !projected);
      if (!projected) return;
      const { x, y } = viewport.normalise(projected);
      face.style.translate = `calc(${100 * x}cqw - 50%) calc(${100 * y}cqh - 50%)`;
      mark(face, 'resting', i < crew.length && isWingmanResting(world, crew[i]));
    });
  };
}
