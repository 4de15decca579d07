// The view of a game that has none of its own: each entity is its picture, or else its collider.
import { Camera } from '#components/index';
import { clamp, defineQuery, type Entity, type GameDefinition } from '#engine';
import { decodeArt, type Art } from '../art.ts';
import { Interpolation } from '../interpolation.ts';
import type { GameView, ViewContext, ViewFactory } from '../manifest.ts';
import { mountSeatMarks, moveSeatMark } from '../seat-badges.ts';
import { Sprites } from '../sprites.ts';
import { mountScoreboard } from '../ui/hud.ts';
import type { Vector } from '../viewport.ts';
import { boardOf, type Board } from './board.ts';
import { hueOf, outlinesOf, type Outline } from './outlines.ts';

/** The side of the pictures below, in pixels. */
const SIZE = 96;
/** These are shares of the play area's shorter side. */
const RIM_SHARE = 0.004;
const DOT_SHARE = 0.012;
const CAMERAS = defineQuery(Camera);

const svg = (content: string): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${SIZE}" height="${SIZE}" viewBox="0 0 2 2">${content}</svg>`;
const square = (fill: string): string => svg(`<rect width="2" height="2" fill="${fill}"/>`);
const disc = (fill: string): string => svg(`<circle cx="1" cy="1" r="1" fill="${fill}"/>`);

export async function load(definition: GameDefinition): Promise<ViewFactory> {
  const pictures: Record<string, string> = { '(board)': square('#0b1230d8') };
  for (const kind of Object.keys(definition.kinds)) {
    const hue = hueOf(definition, kind);
    const [rim, inside] = [`hsl(${hue},95%,68%)`, `hsl(${hue},70%,40%)`];
    pictures[`(${kind} box rim)`] = square(rim);
    pictures[`(${kind} box)`] = square(inside);
    pictures[`(${kind} circle rim)`] = disc(rim);
    pictures[`(${kind} circle)`] = disc(inside);
  }
  const shapes = await decodeArt(pictures);
  return (context) => createView(context, shapes, boardOf(definition));
}

function createView(context: ViewContext, shapes: Art, board: Board): GameView {
  const { world, hud, viewport, art } = context;
  const { playArea } = viewport;
  const sprites = new Sprites(context, new Map([...shapes, ...art]));
  const updateScoreboard = mountScoreboard(hud, world.stats, Object.keys(world.stats));
  const seatMarks = mountSeatMarks(hud, world);
  const moment = new Interpolation(world);
  const shortSide = Math.min(playArea.width, playArea.height);
  const dotSize = DOT_SHARE * shortSide;
  const dot = { isRound: true, offsetX: 0, offsetY: 0, width: dotSize, height: dotSize };
  const down = board.isYUp ? -1 : 1;

  /** The point of the world at the middle of the view. In a larger board, it follows the player. */
  function middle(): { x: number; y: number } {
    const player = moment.positionOf(world.player);
    const follow = (at: number, min: number, size: number, shown: number): number =>
      shown >= size ? min + size / 2 : clamp(at, min + shown / 2, min + size - shown / 2);
    const [camera] = world.query(CAMERAS);
    const scroll = camera ? world.store(Camera).y[camera] : 0;
    return {
      x: follow(player.x, board.minX, board.width, playArea.width),
      y: follow(player.y, board.minY, board.height, playArea.height) + scroll,
    };
  }

  function drawBox(picture: string, x: number, y: number, width: number, height: number): void {
    sprites.draw(picture, x, y, { scale: width / SIZE, scaleY: height / SIZE });
  }

  function drawOutline(kind: string, x: number, y: number, outline: Outline): void {
    const { isRound, width, height } = outline;
    const shape = isRound ? 'circle' : 'box';
    const rims = Math.min(2 * RIM_SHARE * shortSide, width / 2, height / 2);
    drawBox(`(${kind} ${shape} rim)`, x, y, width, height);
    drawBox(`(${kind} ${shape})`, x, y, width - rims, height - rims);
  }

  /** A picture is stretched over a box, and scaled to a circle. Without either it keeps its size. */
  function drawPicture(entity: Entity, x: number, y: number, outline?: Outline): void {
    const kind = world.kindOf(entity);
    const image = art.get(kind)!;
    const { width, height, isRound } = outline ?? { ...dot, width: image.width, isRound: true };
    const scale = width / image.width;
    sprites.draw(kind, x, y, { scale, scaleY: isRound ? scale : height / image.height });
  }

  return {
    draw(frame) {
      moment.update(frame);
      const centre = middle();
      const onScreen = (x: number, y: number): Vector => ({
        x: x - centre.x + playArea.width / 2,
        y: (y - centre.y) * down + playArea.height / 2,
      });
      sprites.begin();
      drawBox('(board)', playArea.width / 2, playArea.height / 2, playArea.width, playArea.height);
      for (const entity of world.entities.all) {
        const kind = world.kindOf(entity);
        const at = moment.positionOf(entity);
        const outlines = outlinesOf(world, entity);
        const [first = dot] = outlines;
        const hasPicture = art.has(kind);
        for (const outline of hasPicture || outlines.length === 0 ? [first] : outlines) {
          const { x, y } = onScreen(at.x + outline.offsetX, at.y + outline.offsetY);
          if (hasPicture) drawPicture(entity, x, y, outlines[0]);
          else drawOutline(kind, x, y, outline);
        }
      }
      sprites.end();
      seatMarks.forEach((element, seat) => {
        const { x, y } = moment.positionOf(world.players[seat]);
        moveSeatMark(element, viewport.normalise(onScreen(x, y)));
      });
      updateScoreboard();
    },
  };
}
