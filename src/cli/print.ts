import { printable } from '#engine';

// Output may include text from a file, or a file's name. These functions escape control characters
// in it, which a terminal would otherwise obey as commands.

export function printLine(line: string): void {
  console.log(printable(line));
}

export function printProblem(line: string): void {
  console.error(printable(line));
}

/** Control characters are escaped in JSON's own way, so the output parses to the same values. */
export function printJson(value: unknown): void {
  printLine(JSON.stringify(value));
}
