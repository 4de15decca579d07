import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const REGISTRATIONS = {
  'scene.add': /^\s*GameObjectFactory\.register\('(\w+)'/gm,
  'scene.make': /^\s*GameObjectCreator\.register\('(\w+)'/gm,
  scene: /^PluginCache\.register\('\w+', \w+, '(\w+)'/gm,
};
/** The plugins that a scene has under another name. */
const RENAMED: Readonly<Record<string, string>> = {
  arcadePhysics: 'physics',
  matterPhysics: 'matter',
};

/** For each way that code reaches parts, such as `scene.add`: the file that gives each name. */
export type PhaserParts = Record<string, Record<string, string>>;

/** Reads the parts from Phaser's source, apart from those that the code `bundled` has. */
export function findPhaserParts(source: string, bundled: string): PhaserParts {
  const parts: PhaserParts = { Phaser: {} };
  const files = readdirSync(source, { recursive: true, encoding: 'utf8' }).sort();
  for (const file of files.filter((name) => name.endsWith('.js'))) {
    const path = file.replaceAll('\\', '/');
    if (bundled.includes(`'phaser/src/${path}'`)) continue;
    const code = readFileSync(join(source, file), 'utf8');
    for (const [way, pattern] of Object.entries(REGISTRATIONS)) {
      for (const [, name] of code.matchAll(pattern)) {
        (parts[way] ??= {})[RENAMED[name] ?? name] = path.slice(0, -3);
      }
    }
  }
  const index = readFileSync(join(source, 'phaser.js'), 'utf8');
  for (const [, name, path] of index.matchAll(/^ +(\w+): require\('\.\/([\w/]+)'\)/gm)) {
    if (new RegExp(`^  ${name}[:,]`, 'm').test(bundled)) continue;
    parts.Phaser[name] = /[A-Z]/.test(path) ? path : `${path}/index`;
  }
  return parts;
}
