import { checkGame } from '#check/check-game';
import { messageOf, type GameDefinition } from '#engine';
import { readInteger } from '../arguments.ts';
import type { Command } from '../command.ts';
import { affordableTicks, gameFlags, readGame } from '../game-arguments.ts';
import { printLine } from '../print.ts';

const DEFAULT_TICKS = 7200;
const MAX_TICKS = 1_000_000;
/** The default limit on bodies times ticks, which shortens a check of the stress scene. */
const DEFAULT_BODY_TICKS = 2_000_000;

const { skill: _skill, ...flags } = gameFlags;

export const check: Command = {
  name: 'check',
  operands: 'MODULE|GAME',
  maxPositionals: 1,
  summary: 'Play a game twice and across restores, and name what would keep it from replaying.',
  flags: {
    ...flags,
    ticks: { value: 'N', help: `Ticks to play in all (default ${DEFAULT_TICKS}, fewer for swarm)` },
  },
  async run(args) {
    const { definition, options } = await readGame(args, 'check');
    const ticks =
      readInteger(args.values, 'ticks', MAX_TICKS, 2) ??
      affordableTicks(DEFAULT_TICKS, DEFAULT_BODY_TICKS, options);
    try {
      const loadAgain = async (): Promise<GameDefinition> =>
        (await readGame(args, 'check')).definition;
      const { runs } = await checkGame(definition, loadAgain, options, ticks);
      printLine(`${definition.id}: OK. ${ticks} ticks in ${runs} runs played the same twice.`);
    } catch (cause) {
      // Whatever the game's code throws, the check has failed, and the command was not misused.
      throw new Error(messageOf(cause), { cause });
    }
  },
};
