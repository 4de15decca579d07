import { Position, seconds, type GameDefinition, type World } from '#engine';
import { pictureUrl } from '../ui/dom.ts';
import { boardOf, sample } from './board.ts';
import { hueOf, outlinesOf } from './outlines.ts';

const MOMENT_TICKS = seconds(4);
const TICKS_BETWEEN_LOOKS = 30;
const MOST_SHAPES = 300;

/** A picture for the game's landing page: a moment of the bot's play, drawn as plain shapes. */
export function cardOf(definition: GameDefinition): string {
  const { minX, minY, width, height, isYUp } = boardOf(definition);
  let shapes = '';
  sample(definition, MOMENT_TICKS, (world) => {
    if (world.tick % TICKS_BETWEEN_LOOKS === 0) shapes = shapesOf(world);
  });
  const flip = isYUp ? ` transform="translate(0 ${2 * minY + height}) scale(1 -1)"` : '';
  const view = `width="640" height="400" viewBox="${minX} ${minY} ${width} ${height}"`;
  return pictureUrl(
    `<svg xmlns="http://www.w3.org/2000/svg" ${view} style="background:#0b1230"><g${flip}>${shapes}</g></svg>`,
  );
}

function shapesOf(world: World): string {
  const { x, y } = world.store(Position);
  const shapes = world.entities.all.slice(0, MOST_SHAPES).flatMap((entity) =>
    outlinesOf(world, entity).map(({ isRound, offsetX, offsetY, width, height }) => {
      const [left, top] = [x[entity] + offsetX - width / 2, y[entity] + offsetY - height / 2];
      const box = `x="${left}" y="${top}" width="${width}" height="${height}"`;
      const hue = hueOf(world.spec, world.kindOf(entity));
      return `<rect ${box} rx="${isRound ? width : 0}" fill="hsl(${hue},90%,62%)"/>`;
    }),
  );
  return shapes.join('');
}
