import { basename, dirname, resolve } from 'node:path';
import { fileOfSubpath } from '../subpaths.mjs';
import {
  builtOn,
  builtOnPublicEntries,
  gameOf,
  layerOf,
  layerTable,
  root,
  simulation,
} from './layer-table.mjs';

const PUBLIC = /^liftoff-arcade($|\/)/;
const simulationPackages = ['bitecs', 'valibot'];
const browserPackages = ['phaser', 'zzfx'];
const nodeLayers = ['index', 'cli'];

function packageProblem(layer, specifier) {
  const name = specifier.split('/')[0];
  if (simulation.includes(layer) && !simulationPackages.includes(name)) {
    return `The simulation runs in Node and browsers alike, so it can't import "${specifier}".`;
  }
  if (nodeLayers.includes(layer) && browserPackages.includes(name)) {
    return `The ${layer} layer runs in Node, so it can't import "${specifier}".`;
  }
  return undefined;
}

function fileProblem(layer, file, isTypeOnly) {
  const target = layerOf(file);
  if (
    target === 'sim' &&
    !simulation.includes(layer) &&
    basename(file) === 'rules.ts' &&
    !isTypeOnly
  ) {
    return 'A run may go by another version of these rules: read world.rules, and import only types.';
  }
  if (target === layer || layerTable[layer].imports.includes(target)) return undefined;
  return `The ${layer} layer can't import from ${target ?? 'outside the layers'}.`;
}

function gameProblem(layer, importer, file) {
  const [own, other] = [gameOf(importer), gameOf(file)];
  if (!other || other === own || layer === 'games' || builtOn[own]?.includes(other))
    return undefined;
  return `This belongs to the game ${other}. Move what is shared out of its folders.`;
}

function privateProblem(importer, specifier, file) {
  const own = gameOf(importer);
  if (!builtOnPublicEntries.includes(own) || gameOf(file) === own || PUBLIC.test(specifier))
    return undefined;
  return `The game ${own} may use only what liftoff-arcade/… exports.`;
}

export const layers = {
  meta: { type: 'problem', docs: { description: 'Imports run one way through the layers.' } },
  create(context) {
    const layer = layerOf(context.filename);
    if (!layer) return {};

    function check({ source, importKind }) {
      if (!source) return;
      const specifier = source.value;
      let message;
      if (typeof specifier !== 'string') {
        message = 'Import a plain string, so its layer can be checked.';
      } else if (/^[.#]/.test(specifier) || PUBLIC.test(specifier)) {
        const file = specifier.startsWith('.')
          ? resolve(dirname(context.filename), specifier)
          : resolve(root, fileOfSubpath(specifier));
        message =
          fileProblem(layer, file, importKind === 'type') ??
          gameProblem(layer, context.filename, file) ??
          privateProblem(context.filename, specifier, file);
      } else if (specifier.startsWith('/')) {
        message = 'Import by a relative path, so its layer can be checked.';
      } else {
        message = packageProblem(layer, specifier);
      }
      if (message) context.report({ node: source, message });
    }

    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
      TSImportType: check,
    };
  },
};
