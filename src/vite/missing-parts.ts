import { Visitor, type ESTree, type Plugin } from 'vite';
import type { PhaserParts } from './phaser-parts.ts';

/** How code reaches a part of Phaser, by the name before the last dot. */
const WAYS: Readonly<Record<string, string>> = {
  Phaser: 'Phaser',
  scene: 'scene',
  add: 'scene.add',
  make: 'scene.make',
};

function lastName(node: ESTree.Node): string {
  if (node.type === 'MemberExpression') return node.computed ? '' : lastName(node.property);
  return node.type === 'Identifier' ? node.name : '';
}

/** Fails a build whose game uses a part that is left out, so that no player is the one to find it. */
export function refuseMissingParts(parts: PhaserParts): Plugin {
  const used = new Map<string, { way: string; path: string }>();
  return {
    name: 'phaser-missing-parts',
    apply: 'build',
    enforce: 'post',
    transform: {
      filter: { id: { include: /\.m?[jt]s$/, exclude: /node_modules/ }, code: /scene|Phaser/ },
      handler(code: string): void {
        const MemberExpression = (node: ESTree.MemberExpression): void => {
          const [way, name] = [WAYS[lastName(node.object)], lastName(node)];
          if (!Object.hasOwn(parts[way] ?? {}, name)) return;
          used.set(`${way}.${name}`, { way, path: `phaser/src/${parts[way][name]}.js` });
        };
        new Visitor({ MemberExpression }).visit(this.parse(code));
      },
    },
    generateBundle(): void {
      const bundled = [...this.getModuleIds()].map((id) => id.replaceAll('\\', '/'));
      const advice = [...used].flatMap(([name, { way, path }]) => {
        if (way === 'Phaser')
          return `use import ${name.replace('.', '')} from '${path}' for ${name}`;
        if (bundled.some((id) => id.endsWith(path))) return [];
        return `add import '${path}' to the manifest for ${name}`;
      });
      if (advice.length > 0) this.error(`Phaser is trimmed, so ${advice.join('; ')}`);
    },
  };
}
