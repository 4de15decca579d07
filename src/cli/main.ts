#!/usr/bin/env node
import { ArcadeError, messageOf, printable } from '#engine';
import { parseArguments } from './arguments.ts';
import type { Command } from './command.ts';
import { build } from './commands/build.ts';
import { check } from './commands/check.ts';
import { dev } from './commands/dev.ts';
import { newGame } from './commands/new.ts';
import { profile } from './commands/profile.ts';
import { run } from './commands/run.ts';
import { serve } from './commands/serve.ts';
import { state } from './commands/state.ts';
import { verify } from './commands/verify.ts';
import { describeCommand } from './help.ts';
import { packageInfo } from './package-info.ts';
import { runMain } from './run-main.ts';
import { UsageError } from './usage-error.ts';

const commands: Command[] = [serve, newGame, dev, build, check, run, verify, profile, state];

function findCommand(name: string): Command {
  const command = commands.find((candidate) => candidate.name === name);
  if (command) return command;
  const names = commands.map((candidate) => candidate.name).join(', ');
  throw new UsageError(`Unknown command "${name}": the commands are ${names}.`);
}

async function main(args: string[]): Promise<void> {
  if (args.includes('--version')) return console.log(packageInfo.version);
  const named = args.length > 0 && !args[0].startsWith('-');
  const command = named ? findCommand(args[0]) : serve;
  const parsed = parseArguments(args.slice(named ? 1 : 0), command.flags, command.maxPositionals);
  if (parsed.values.has('help')) {
    const sections = (named ? [command] : commands).map(describeCommand);
    return console.log([...sections, 'liftoff-arcade --help | --version'].join('\n\n'));
  }
  await command.run(parsed);
}

await runMain((args) =>
  main(args).catch((cause: unknown) => {
    const isUsage = cause instanceof UsageError || cause instanceof ArcadeError;
    // A message may hold text from a file, or a file's name.
    throw new (isUsage ? UsageError : Error)(printable(messageOf(cause)), { cause });
  }),
);
