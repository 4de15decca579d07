import type Phaser from 'phaser';
import { ArcadeError } from '#engine';
import type { Art } from '#view/art';
import type { Manifest } from '#view/manifest';
import type { SoundDefinition } from '#view/sound';

// Downloads the pictures and sounds that a manifest names.

const SAMPLE_RATE = 44_100;

export type Sounds = ReadonlyMap<string, SoundDefinition>;

/** Loads each value of `table`. A failure's message names `what` it was, and its key. */
async function loadAll<Source, Loaded>(
  what: string,
  table: Readonly<Record<string, Source>>,
  load: (source: Source) => Promise<Loaded>,
): Promise<Map<string, Loaded>> {
  const entries = Object.entries(table).map(async ([name, source]) => {
    const loaded = await load(source).catch((cause: unknown) => {
      throw new ArcadeError(`Its ${what} "${name}" is missing or can't be read.`, { cause });
    });
    return [name, loaded] as const;
  });
  return new Map(await Promise.all(entries));
}

export function loadPictures({ pictures = {} }: Manifest): Promise<Art> {
  return loadAll('picture', pictures, async (src) => {
    const image = Object.assign(new Image(), { crossOrigin: 'anonymous', src });
    await image.decode();
    return image;
  });
}

export function loadSounds({ sounds = {} }: Manifest): Promise<Sounds> {
  return loadAll('sound', sounds, async (sound) => {
    if (typeof sound !== 'string') return sound;
    const bytes = await (await fetch(sound)).arrayBuffer();
    // An offline context can decode before the key press that a live one must wait for.
    return new OfflineAudioContext(1, 1, SAMPLE_RATE).decodeAudioData(bytes);
  });
}

/** Runs the manifest's `preload` in a scene of its own. What Phaser loads is shared by all scenes. */
export async function runPreload(phaser: Phaser.Game, { id, preload }: Manifest): Promise<void> {
  if (!preload) return;
  const key = `preload ${id}`;
  const queued = new Set<string>();
  await new Promise<void>((done) => {
    const scene = {
      preload(this: Phaser.Scene): void {
        this.load.on('addfile', (name: string) => queued.add(name));
        this.load.on('filecomplete', (name: string) => queued.delete(name));
        preload(this.load);
      },
      create: () => done(),
    };
    phaser.scene.add(key, scene, true);
  });
  phaser.scene.remove(key);
  const [failed] = queued;
  if (failed) throw new ArcadeError(`Its file "${failed}" is missing or can't be read.`);
}
