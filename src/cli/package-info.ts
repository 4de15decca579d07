import { createRequire } from 'node:module';
import { dirname } from 'node:path';

// Asking for the package by its own name works from the source and from the build.
const require = createRequire(import.meta.url);
const packageFile = require.resolve('liftoff-arcade/package.json');

export const packageRoot = dirname(packageFile);
export const packageInfo = require(packageFile) as {
  name: string;
  version: string;
  dependencies: Record<string, string>;
  devDependencies: Record<string, string>;
};
