import { Beacon } from '#components/overdrive';
import { defineQuery, type Entity, type World } from '#engine';
import { el, mark, ramp, setText, type Point, type Vector } from '#view';
import { fillMeter } from './meter.ts';
import './seats.css';

const BEACONS = defineQuery(Beacon);

/**
 * In a run for two, mounts each seat's badge over its player, which calls for help while they are
 * down. Returns a function that moves the badges, given where each entity is on this frame.
 */
export function mountSeatMarks(
  hud: HTMLElement,
  world: World,
  locate: (point: Point) => Vector,
): (positionOf: (entity: Entity) => Point) => void {
  const players = world.playerCount > 1 ? world.players : [];
  const marks = players.map((_, seat) => {
    const call = el('b');
    const element = el(
      'div',
      { class: 'seat-mark', 'data-seat': seat },
      call,
      el('i', { class: 'badge' }),
    );
    return { call, element: hud.appendChild(element) };
  });
  return (positionOf) =>
    marks.forEach(({ call, element }, seat) => {
      const { x, y } = locate(positionOf(players[seat]));
      const beacon = world.query(BEACONS).find((one) => world.seatOf(one) === seat);
      element.style.translate = `${100 * x}cqw ${100 * y}cqh`;
      mark(element, 'down', beacon !== undefined);
      if (beacon === undefined) return;
      const { since, readyAt } = world.store(Beacon);
      const secondsLeft = Math.ceil((readyAt[beacon] - world.tick) / 60);
      fillMeter(element, ramp(world.tick, since[beacon] - 1, readyAt[beacon]));
      setText(call, secondsLeft > 0 ? `Help in ${secondsLeft}` : 'Help!');
    });
}
