import { ArcadeError, findIn, parseReplay, Playback, quote } from '#engine';
import type { PlayableReplay, Replay } from '#engine';
import type { Manifest } from '#view/manifest';
import type { Arcade } from './arcade.ts';
import { withLoadingScreen, type Prepared } from './loading.ts';
import { playInSlices, type TaskProgress } from './background-playback.ts';
import { ReplaySession } from './replay-session.ts';

// Opening and watching replays. Each is first played to its end without drawing, so
// that a bad one is refused before anything is shown.

/** Downloads the rules that a replay needs, and pairs the two. */
export async function withRules(
  { loader }: Arcade,
  manifest: Manifest,
  replay: Replay,
): Promise<PlayableReplay> {
  const versions = await loader.load(manifest, 1 + (replay.legs?.length ?? 0));
  return { replay, definition: findIn(versions, replay.game, replay.rulesVersion) };
}

export async function prepareReplay(
  arcade: Arcade,
  text: string,
  progress: TaskProgress,
): Prepared {
  const { replay } = parseReplay(text, arcade.games.versions);
  const manifest = manifestFor(arcade, replay.game);
  const playable = await verifyByPlaying(arcade, manifest, replay, progress);
  // Reads the player's own best run on this seed, which may be raced as a ghost.
  await arcade.data.records.refresh(replay.seed);
  return () => arcade.navigator.replace({ screen: 'replay-file', manifest, playable });
}

export function manifestFor({ games }: Arcade, game: string): Manifest {
  const manifest = games.find(game);
  if (!manifest) throw new ArcadeError(`A replay of ${quote(game)} can't be shown here.`);
  return manifest;
}

export async function verifyByPlaying(
  arcade: Arcade,
  manifest: Manifest,
  replay: Replay,
  progress: TaskProgress,
): Promise<PlayableReplay> {
  const playable = await withRules(arcade, manifest, replay);
  await playInSlices(new Playback(playable), Infinity, progress);
  return playable;
}

/** `source` is a replay that has been verified, or a function that fetches one to verify. */
export function watchReplay(
  arcade: Arcade,
  manifest: Manifest,
  source: PlayableReplay | (() => Promise<Replay>),
): void {
  withLoadingScreen(arcade, manifest, async (progress) => {
    const playable =
      typeof source === 'function'
        ? await verifyByPlaying(arcade, manifest, await source(), progress)
        : source;
    return () =>
      arcade.navigator.replace({
        screen: 'replay',
        session: new ReplaySession(manifest, playable),
      });
  });
}
