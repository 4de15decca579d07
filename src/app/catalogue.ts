import { ArcadeError } from '#engine';
import type { Catalogue } from '#view/builds';
import type { Manifest } from '#view/manifest';

const NOT_LOADED = 'The perks could not be loaded. Check your connection and try again, or reload.';
const loaded = new WeakMap<Manifest, Catalogue>();

/** The perks and evolutions of a game's newest rules. It downloads those rules, but not the view. */
export async function loadCatalogue(manifest: Manifest): Promise<Catalogue> {
  const download = async (): Promise<Catalogue | undefined> =>
    manifest.builds?.catalogueOf((await manifest.rules.load([])).at(-1)?.rules);
  const catalogue = loaded.get(manifest) ?? (await download().catch(() => undefined));
  if (!catalogue) throw new ArcadeError(NOT_LOADED);
  loaded.set(manifest, catalogue);
  return catalogue;
}
