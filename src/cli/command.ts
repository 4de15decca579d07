import type { Arguments, Flags } from './arguments.ts';

export interface Command {
  name: string;
  /** The positional arguments, as the help shows them. */
  operands?: string;
  maxPositionals: number;
  summary: string;
  flags: Flags;
  run: (args: Arguments) => void | Promise<void>;
}
