import { short, type Field } from './component.ts';

// A typed array holds a name, such as a kind, as a code. Codes are handed out as names are first
// met, so they differ between processes: compare them for equality, and never by size.

const words = [''];
const codes = new Map([['', 0]]);

export function codeOf(word: string): number {
  if (!codes.has(word)) codes.set(word, words.push(word) - 1);
  return codes.get(word) as number;
}

export function wordOf(code: number): string {
  return words[code] ?? '';
}

export const word = (): Field<Uint16Array> => ({ ...short(), describe: wordOf });
