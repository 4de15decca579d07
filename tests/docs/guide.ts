import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageRoot } from '#cli/package-info';
import { writeFiles } from '../support/files.ts';

/** A code block of a guide: a whole file, or a diff of one. */
export interface Step {
  path: string;
  isDiff: boolean;
  text: string;
}

/** Every code block but a shell command names its file in a comment on its first line. */
export function readSteps(page: string): Step[] {
  const markdown = readFileSync(join(packageRoot, page), 'utf8');
  const blocks = [...markdown.replaceAll('\r\n', '\n').matchAll(/^```(\w*)\n(.*)\n([^]*?)^```$/gm)];
  return blocks
    .filter(([, language]) => language !== 'sh')
    .map(([, language, heading, text]) => {
      const path = /^(?:\/\/|#|<!--) ([\w./-]+\.\w+)(?: -->)?$/.exec(heading)?.[1];
      if (!path) throw new Error(`The code block that starts "${heading}" names no file.`);
      return { path, isDiff: language === 'diff', text };
    });
}

/** `…` matches any text within a line. A diff with only added lines goes at the end of the file. */
function applyDiff(source: string, { path, text }: Step) {
  const lines = text.trimEnd().split('\n');
  const without = (mark: string) =>
    lines
      .filter((line) => !line.startsWith(mark))
      .map((line) => `${line.slice(1)}\n`)
      .join('');
  const [before, after] = [without('+'), without('-')];
  if (before === '') return source + after;

  const pattern = before.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&').replaceAll('…', '(.*)');
  const lookup = new RegExp(`^${pattern}`, 'gm');
  const matches = [...source.matchAll(lookup)];
  if (matches.length !== 1) {
    throw new Error(
      `A guide expects this once in ${path}, not ${matches.length} times:\n${before}`,
    );
  }
  const [, ...kept] = matches[0];
  return source.replace(lookup, () => after.replaceAll('…', () => kept.shift()!));
}

export function guideSteps(
  guides = ['adding-a-system', 'adding-a-perk', 'adding-an-enemy', 'adding-a-game'],
): Step[] {
  return guides.flatMap((guide) => readSteps(`docs/build/${guide}.md`));
}

/** A reader who has followed a guide has its code in the checkout, where the other checks cover it. */
export const isAnyFollowed = () =>
  guideSteps().some(({ path, isDiff }) => !isDiff && existsSync(join(packageRoot, path)));

export function follow(steps: Step[], folder: string) {
  const read = (path: string) => readFileSync(join(folder, path), 'utf8').replaceAll('\r\n', '\n');
  for (const step of steps) {
    writeFiles(folder, { [step.path]: step.isDiff ? applyDiff(read(step.path), step) : step.text });
  }
}
