import type { Flags } from './arguments.ts';
import type { Command } from './command.ts';

export function describeFlags(flags: Flags): string {
  return Object.entries(flags)
    .map(([name, flag]) => `  --${name} ${flag.value ?? ''} `.padEnd(22) + flag.help)
    .join('\n');
}

export function describeCommand({ name, operands, summary, flags }: Command): string {
  const usage = ['liftoff-arcade', name, operands, '[flags]'].filter(Boolean).join(' ');
  return `${usage}\n  ${summary}\n${describeFlags(flags)}`;
}
