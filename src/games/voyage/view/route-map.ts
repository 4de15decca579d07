import warden from '#assets/asteroids-overdrive/sprites/warden-core.svg?no-inline';
import worm from '#assets/asteroids-overdrive/sprites/worm-head.svg?no-inline';
import ufo from '#assets/jump-overdrive/sprites/ufo.svg?no-inline';
import bastion from '#assets/space-overdrive/icons/blade.svg?no-inline';
import glacier from '#assets/space-overdrive/icons/ice.svg?no-inline';
import chart from '#assets/voyage/map/chart.svg?no-inline';
import kraken from '#assets/voyage/map/kraken.svg?no-inline';
import mothership from '#assets/voyage/map/mothership.svg?no-inline';
import { clamp } from '#engine';
import { div, picture, pictureUrl, span, type Child } from '#view';
import './route-map.css';

// Game over's map of every route. Places are in the units of chart.svg, and run from left to right.

/** One of the two ways from a fork. `boss` is a kind. */
interface MapWay {
  readonly name: string;
  readonly boss: string;
}

export interface MapLeg {
  readonly name: string;
  /** The safer way, and then the richer. */
  readonly ways: readonly [MapWay, MapWay];
  /** The index of the way that was taken, or -1. */
  readonly taken: number;
  /** How much of the leg was done, from 0 to 1. Each of its three stages is a third. */
  readonly done: number;
}

export const BOSS_PICTURES: Readonly<Record<string, string>> = {
  ufo,
  kraken,
  worm,
  warden,
  glacier,
  bastion,
};

const WAYS = [
  { word: 'safer', side: 1 },
  { word: 'richer', side: -1 },
];

const [WIDTH, HEIGHT] = [380, 164];
const [START_X, LEG_WIDTH, END_X] = [10, 109, 355];
/** The line that the ways leave and join, and how far each way and its name lie from it. */
const [MIDDLE_Y, WAY_OFFSET, NAME_OFFSET] = [90, 23, 53];
const TITLE_Y = 12;
/** From a leg's start: where its ways part, run level, meet their boss, turn back and join. */
const [FORK, LEVEL, BOSS, TURN, JOIN] = [16, 36, 74, 88, 107];
/** From a leg's start: where its stages begin, and where its last ends, just short of the boss. */
const STAGE_STOPS = [0, LEVEL, LEVEL + 10, BOSS - 18];
/** The last leg meets its way's boss a stage sooner, and goes on to the mothership. */
const LAST_STAGE_STOPS = [0, LEVEL, TURN + 6, JOIN - 2];

type Point = readonly [x: number, y: number];

const startOf = (leg: number): number => START_X + leg * LEG_WIDTH;

/** One way through a leg, up to `untilX`. With no way chosen, it stops at the fork. */
function pointsOf(leg: number, way: number, untilX = Infinity): Point[] {
  const offset = WAY_OFFSET * (WAYS[way]?.side ?? 0);
  const corners: Point[] = [
    [0, 0],
    [FORK, 0],
    [LEVEL, offset],
    [TURN, offset],
    [JOIN, 0],
    [LEG_WIDTH, 0],
  ];
  const all = corners
    .slice(0, way < 0 ? 2 : undefined)
    .map(([x, y]): Point => [startOf(leg) + x, MIDDLE_Y + y]);
  const passed = all.filter(([x]) => x <= untilX);
  if (passed.length === all.length) return all;
  const [[fromX, fromY], [toX, toY]] = all.slice(passed.length - 1);
  return [...passed, [untilX, fromY + ((toY - fromY) * (untilX - fromX)) / (toX - fromX)]];
}

/** The line that the run drew, whose last point is where it ended. */
function trailOf(legs: readonly MapLeg[]): Point[] {
  const current = legs.findIndex(({ done }) => done < 1);
  if (current < 0)
    return [...legs.flatMap(({ taken }, i) => pointsOf(i, Math.max(0, taken))), [END_X, MIDDLE_Y]];
  const stops = current === legs.length - 1 ? LAST_STAGE_STOPS : STAGE_STOPS;
  const stages = clamp(legs[current].done, 0, 0.999) * (stops.length - 1);
  const [from, to] = stops.slice(Math.floor(stages));
  // A way is chosen before the first stage is over, and that shows at once.
  const least = legs[current].taken < 0 ? 0 : (FORK + LEVEL) / 2;
  const endX = startOf(current) + Math.max(least, from + (to - from) * (stages % 1));
  return legs.slice(0, current + 1).flatMap(({ taken }, i) => pointsOf(i, taken, endX));
}

function linesPicture(legs: readonly MapLeg[], trail: readonly Point[]): HTMLElement {
  const line = (points: readonly Point[]): string => `M${points.join(' ')}`;
  const ways = legs.flatMap((_, leg) => WAYS.map((__, way) => line(pointsOf(leg, way))));
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${HEIGHT}" fill="none" stroke-linecap="round" stroke-linejoin="round">
    <path d="${ways.join('')}H${END_X}" stroke="#cdd5f5" stroke-opacity=".55" stroke-width="2" stroke-dasharray=".1 4.5"/>
    <path d="${line(trail)}" stroke="#6dffc4" stroke-opacity=".22" stroke-width="9"/>
    <path d="${line(trail)}" stroke="#6dffc4" stroke-width="3.5"/>
    <circle cx="${START_X}" cy="${MIDDLE_Y}" r="4" fill="#070b1f" stroke="#6dffc4" stroke-width="2.5"/>
  </svg>`;
  return picture(pictureUrl(svg), 'layer');
}

function place(className: string, [x, y]: Point, ...children: Child[]): HTMLElement {
  return span({ class: className, '--x': x / WIDTH, '--y': y / HEIGHT }, children);
}

/** A leg's name, and the name and boss of each of its ways. */
function legMarks({ name, ways, taken }: MapLeg, leg: number, endX: number): Child {
  const [middleX, bossX] = [startOf(leg) + LEG_WIDTH / 2 + 2, startOf(leg) + BOSS];
  const marks = WAYS.map(({ word, side }, way) => {
    const state = way !== taken ? '' : endX > bossX ? 'taken beaten' : 'taken';
    return [
      place(`way ${word} ${state}`, [middleX, MIDDLE_Y + side * NAME_OFFSET], ways[way].name),
      place(
        `boss ${state}`,
        [bossX, MIDDLE_Y + side * WAY_OFFSET],
        picture(BOSS_PICTURES[ways[way].boss]),
      ),
    ];
  });
  return [place('leg', [middleX, TITLE_Y], name), marks];
}

/** The map in words, as in "The climb by Thunder Alley, the richer way: 100%". */
export function describeRoute(legs: readonly MapLeg[]): string {
  const parts = legs.map(({ name, ways, taken, done }) => {
    const way = taken < 0 ? '' : ` by ${ways[taken].name}, the ${WAYS[taken].word} way`;
    return `${name}${way}: ${Math.round(100 * done)}%`;
  });
  return `Route. ${parts.join('. ')}.`;
}

export function routeMap(legs: readonly MapLeg[], pilotPicture: string): HTMLElement {
  const trail = trailOf(legs);
  const [endX, endY] = trail[trail.length - 1];
  const isWon = endX === END_X;
  return div(
    { class: 'route-map', role: 'img', 'aria-label': describeRoute(legs) },
    picture(chart, 'layer'),
    linesPicture(legs, trail),
    legs.map((leg, i) => legMarks(leg, i, endX)),
    place(`boss last taken ${isWon ? 'beaten' : ''}`, [END_X, MIDDLE_Y], picture(mothership)),
    // The winner stands on top of the mothership, so that both show.
    place('pilot', [endX, isWon ? endY - 30 : endY], picture(pilotPicture)),
  );
}
