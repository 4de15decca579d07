import { ARCADE_STORAGE } from '#storage/local-store';
import type { ManifestSpec } from '#view/define-manifest';
import { startArcade } from './start.ts';

const manifests = import.meta.glob<ManifestSpec>('./games/*/manifest.ts', {
  eager: true,
  import: 'default',
});

startArcade({ games: Object.values(manifests), storageName: ARCADE_STORAGE });
