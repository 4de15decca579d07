import type { ManifestSpec } from '#view/define-manifest';

/** Every game of the arcade. */
export const manifests = Object.values(
  import.meta.glob<ManifestSpec>('./games/*/manifest.ts', { eager: true, import: 'default' }),
);
