import { messageOf, type GameDefinition, type Replay } from '#engine';
import type { Command } from '../command.ts';
import { customGameFlags, readCustomGame } from '../custom-game.ts';
import { printJson, printLine, printProblem } from '../print.ts';
import { nameOf, verifyFile } from '../replay-file.ts';
import { UsageError } from '../usage-error.ts';

type Passed = { file: string; ok: true; hash: string } & Omit<Replay, 'inputs' | 'hashes'>;
type Verdict = Passed | { file: string; ok: false; error: string };

function verdictOn(file: string, customGame: readonly GameDefinition[] | undefined): Verdict {
  try {
    const { inputs: _inputs, hashes, ...facts } = verifyFile(file, customGame).replay;
    return { file, ok: true, ...facts, hash: hashes[hashes.length - 1][1] };
  } catch (error) {
    return { file, ok: false, error: messageOf(error) };
  }
}

function describePassed(passed: Passed): string {
  const { file, game, seed, options, ticks, score, hash, assisted } = passed;
  const facts = Object.entries({ seed, ...options, ticks, score, hash }).map((fact) =>
    fact.join(' '),
  );
  return `${nameOf(file)}: OK, ${game}, ${facts.join(', ')}${assisted ? ', assisted' : ''}`;
}

export const verify: Command = {
  name: 'verify',
  operands: 'FILE...',
  maxPositionals: Infinity,
  summary:
    'Play replay files or challenge links again, and check that each gives the run it recorded.',
  flags: { ...customGameFlags, json: { help: 'Print a JSON list, with an entry for each file' } },
  async run({ values, positionals: files }) {
    if (files.length === 0) throw new UsageError('Name at least one replay file to verify.');
    const customGame = await readCustomGame(values);
    const verdicts = files.map((file) => {
      const verdict = verdictOn(file, customGame);
      if (!verdict.ok) printProblem(verdict.error);
      else if (!values.has('json')) printLine(describePassed(verdict));
      return verdict;
    });
    if (values.has('json')) printJson(verdicts);
    if (verdicts.some(({ ok }) => !ok)) process.exitCode = 1;
  },
};
