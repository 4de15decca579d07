import { ArcadeError, quote } from '#engine';
import type { JumpMark, JumpOverdriveRules, JumpOverdriveWorld, JumpPlacement } from '../rules.ts';

export interface Row {
  /** How far the row is above the top row of the chunk below. */
  readonly rise: number;
  build(this: void, world: JumpOverdriveWorld, y: number): void;
}

const COLUMNS = 12;
/** From a side to the centre of the nearest column. */
const MARGIN = 40;

/** A chunk's rows as text, mirrored and shifted, from the bottom up. */
export function linesOf(
  { chunks }: JumpOverdriveRules,
  { chunk, isMirrored, shift }: JumpPlacement,
): string[] {
  return chunks[chunk]
    .trim()
    .split(/\s+/)
    .reverse()
    .map((line) => (isMirrored ? line.split('').reverse().join('') : line))
    .map((line) => line.slice(shift) + line.slice(0, shift));
}

/** A chunk's rows from the bottom up, each with its height and a function that spawns it. */
export function layOut(rules: JumpOverdriveRules, placement: JumpPlacement): Row[] {
  const { chunk, gap, isMirrored, marks } = placement;
  const cellOf = (symbol: string, column: number): { mark: JumpMark; column: number }[] => {
    if (symbol === '.') return [];
    const mark = marks?.[symbol] ?? rules.legend[symbol];
    if (!mark) throw new ArcadeError(`The chunk ${chunk} has ${quote(symbol)}, which is no mark.`);
    return [{ mark, column }];
  };
  const lines = linesOf(rules, placement).map((line) => line.split('').flatMap(cellOf));
  const platformRows = lines.flatMap((line, i) =>
    line.some(({ mark }) => mark.isPlatform) ? i : [],
  );
  return lines.map((line, i) => {
    const platformsBelow = platformRows.findIndex((row) => row >= i);
    const rowBelow = platformsBelow === 0 ? -1 : platformRows[platformsBelow - 1];
    return {
      rise: gap * (platformsBelow + (i - rowBelow) / (platformRows[platformsBelow] - rowBelow)),
      build(world, y) {
        const columnWidth = (world.rules.view.width - 2 * MARGIN) / (COLUMNS - 1);
        const direction = isMirrored === (i % 2 === 0) ? -1 : 1;
        for (const { mark, column } of line) {
          mark.build(world, { x: MARGIN + column * columnWidth, y, gap, direction });
        }
      },
    };
  });
}
