import { ARCADE_STORAGE } from '#storage/local-store';
import { manifests } from './manifests.ts';
import { startArcade } from './start.ts';

startArcade({ games: manifests, storageName: ARCADE_STORAGE });
