import type { PlayerData } from '../../src/app/player-data.ts';
import type { Options } from '../../src/engine/options.ts';
import { outlineOf } from '../../src/games/catalogue.ts';
import { boardOf, keyOf, type Board } from '../../src/storage/results.ts';
import type { Presentation } from '../../src/view/presentation.ts';

/** A game's tables: one for each choice of options, and any of earlier rules that hold results. */
export function boardsOf(data: PlayerData, presentation: Presentation): Board[] {
  const { id: game, rulesVersion, options: specs } = outlineOf(presentation.id);
  let choices: Options[] = [{}];
  for (const [name, spec] of Object.entries(specs)) {
    const values = 'choices' in spec ? spec.choices : [spec.initial];
    choices = choices.flatMap((options) => values.map((value) => ({ ...options, [name]: value })));
  }
  const used = data.records
    .current()
    .filter((result) => result.game === game && !result.unfinished);
  const boards = [
    ...choices.map((options) => ({ game, rulesVersion, options })),
    data.boardOf(presentation),
    ...used.map(boardOf),
  ];
  return [...new Map(boards.map((board) => [keyOf(board), board])).values()];
}
