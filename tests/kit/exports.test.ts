import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { packageRoot } from '#cli/package-info';
import { fileOfSubpath } from '../../tools/subpaths.mjs';

const read = (path) => readFileSync(join(packageRoot, path), 'utf8');
const entries = readdirSync(join(packageRoot, 'src/public'), { recursive: true })
  .filter((name) => name.endsWith('.ts'))
  .map((name) => name.replace('\\', '/').slice(0, -3));

/** The text just before the declaration of `name`, which `file` makes or passes on. */
function textBefore(file, name) {
  const source = read(file);
  const declared = new RegExp(
    `^export (async )?(const|function|class|interface|type) ${name}\\b`,
    'm',
  );
  if (declared.test(source)) return source.slice(0, declared.exec(source).index);
  const [, from] = new RegExp(`{[^}]*\\b${name}\\b[^}]*} from '(.*)'`).exec(source);
  return textBefore(from.startsWith('.') ? join(dirname(file), from) : fileOfSubpath(from), name);
}

test.each(entries)(
  'each export of liftoff-arcade/%s has a comment, and is in its page',
  (entry) => {
    const file = `src/public/${entry}.ts`;
    const page = read(/docs\/[\w/]+\.md/.exec(read(file))[0]);
    const lists = read(file).match(/(?<=export (type )?{)[^}]*/g);
    const names = lists.join().replaceAll('type ', '').match(/\w+/g);
    expect(names.filter((name) => !textBefore(file, name).endsWith('*/\n'))).toEqual([]);
    expect(names.filter((name) => !new RegExp(`\`(new )?${name}[\`( ]`).test(page))).toEqual([]);
  },
);
