import { Beacon } from '#components/overdrive';
import { defineQuery, type Entity, type World } from '#engine';
import { el, mark, ramp, setText, type Point, type Vector } from '#view';
import { mountSeatMarks, moveSeatMark } from '../seat-badges.ts';
import { fillMeter } from './meter.ts';
import './seats.css';

const BEACONS = defineQuery(Beacon);
/** A call from above this share of the play area's height goes below its player, clear of the HUD. */
const CALL_TOP_EDGE = 0.38;

/**
 * In a run for two, mounts each player's mark, which calls for help while they are down. Returns a
 * function that moves the marks, given where each entity is on this frame.
 */
export function mountHelpCalls(
  hud: HTMLElement,
  world: World,
  locate: (point: Point) => Vector,
): (positionOf: (entity: Entity) => Point) => void {
  const marks = mountSeatMarks(hud, world);
  const calls = marks.map((element) => element.appendChild(el('b')));
  return (positionOf) =>
    marks.forEach((element, seat) => {
      const beacon = world.query(BEACONS).find((one) => world.seatOf(one) === seat);
      const at = locate(positionOf(world.players[seat]));
      moveSeatMark(element, at, beacon === undefined ? undefined : CALL_TOP_EDGE);
      mark(element, 'down', beacon !== undefined);
      if (beacon === undefined) return;
      const { since, readyAt } = world.store(Beacon);
      const secondsLeft = Math.ceil((readyAt[beacon] - world.tick) / 60);
      fillMeter(element, ramp(world.tick, since[beacon] - 1, readyAt[beacon]));
      setText(calls[seat], secondsLeft > 0 ? `Help in ${secondsLeft}` : 'Help!');
    });
}
