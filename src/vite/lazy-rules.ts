import { runnerImport, type Alias, type Plugin } from 'vite';
import type { GameRules } from '#view/manifest';
import { libraryModule } from './library.ts';

const SUFFIX = '?lazy';

/**
 * Makes `import * as rules from './sim/versions.ts?lazy'` give a game's `GameRules`. A build notes what the
 * menus need of each version, so that the rules themselves are downloaded only to be played.
 */
export function lazyRules(alias: Alias[]): Plugin {
  return {
    name: 'lazy-rules',
    enforce: 'pre',
    load: {
      filter: { id: /\?lazy$/ },
      async handler(id): Promise<string> {
        const file = JSON.stringify(id.slice(0, -SUFFIX.length));
        const header = `import { defineVersions } from ${JSON.stringify(libraryModule('src/engine/versions'))};`;
        // While developing, the page works it out, and so follows every edit.
        if (this.environment.mode !== 'build') {
          return `${header} import * as game from ${file};
            export const { placeOnHome, isTool } = { ...game };
            export const versions = defineVersions(game);
            export const load = async () => versions;`;
        }
        const config = {
          logLevel: 'error' as const,
          resolve: { alias },
          plugins: [lazyRules(alias)],
        };
        const { module: rules } = await runnerImport<GameRules>(id, config);
        const versions = rules.versions.map(({ id, rulesVersion, options, seats, buttons }) => ({
          id,
          rulesVersion,
          options,
          seats,
          buttons,
        }));
        const known = JSON.stringify({ ...rules, versions });
        return `${header}
          export const { placeOnHome, isTool, versions } = ${known};
          export const load = async () => defineVersions(await import(${file}));`;
      },
    },
  };
}
