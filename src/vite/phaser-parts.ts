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

/**
 * Reads from Phaser's source which file gives each name, by the way that code reaches it. Files that
 * the code `bundled` imports are left out.
 */
export function findPhaserParts(
  source: string,
  bundled: string,
): Record<string, Record<string, string>> {
  const parts: Record<string, Record<string, string>> = { Phaser: {} };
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
    parts.Phaser[name] = /[A-Z]/.test(path) ? path : `${path}/index`;
  }
  return parts;
}
