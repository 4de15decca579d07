import { ArcadeError, findIn, parseReplay, Playback, quote, refuseIfTooLarge } from '#engine';
import type { PlayableReplay, Replay } from '#engine';
import { readLink } from '#links/challenge';
import { courseIn } from '#links/course';
import { fragmentOf, holdsChallenge, holdsLink } from '#links/fragment';
import type { Manifest } from '#view/manifest';
import { readFile } from '#view/ui/files';
import { showNotice } from '#view/ui/notices';
import type { Arcade } from './arcade.ts';
import { withLoadingScreen, type Prepared } from './loading.ts';
import { playInSlices, type TaskProgress } from './background-playback.ts';
import { ReplaySession } from './replay-session.ts';

// Opening and watching replays and challenges. Each is first played to its end without drawing, so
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

export function openReplayFile(arcade: Arcade, file: File): void {
  withLoadingScreen(arcade, undefined, async (progress) => {
    refuseIfTooLarge(file.size);
    const text = await readFile(file);
    if (holdsLink(text)) return prepareLink(arcade, text, progress);
    const replay = parseReplay(text, arcade.games.versions).replay;
    const manifest = manifestFor(arcade, replay.game);
    const playable = await verifyByPlaying(arcade, manifest, replay, progress);
    // Reads the player's own best run on this seed, which may be raced as a ghost.
    await arcade.data.records.refresh(replay.seed);
    return () => arcade.navigator.replace({ screen: 'replay-file', manifest, playable });
  });
}

/** Opens a pasted link. A live run is first paused and saved, so a bad link returns to Pause. */
export function openLink(arcade: Arcade, text: string): void {
  const { navigator } = arcade;
  if (['boot', 'splash', 'play'].includes(navigator.screen)) navigator.goBack();
  withLoadingScreen(arcade, undefined, (progress) => prepareLink(arcade, text, progress));
}

async function prepareLink(arcade: Arcade, text: string, progress: TaskProgress): Prepared {
  if (holdsChallenge(text)) return prepareChallenge(arcade, text, progress);
  const query = courseIn(text, arcade.games.versions);
  if (!query) {
    throw new ArcadeError(
      'That holds no challenge or course. Copy all of the link, with its part from "#" or "?" on.',
    );
  }
  return () => {
    const { urlParameters, records } = arcade.data;
    urlParameters.follow(query);
    // A tool, such as the stress scene, has no landing page and starts only on a page load.
    if (urlParameters.manifest?.rules.isTool)
      return location.assign(urlParameters.linkTo(urlParameters.manifest.id));
    // Reads the player's own best run on this seed, which may be raced as a ghost.
    void records.refresh(urlParameters.seed);
    arcade.navigator.openLandingPage(urlParameters.manifest);
  };
}

async function prepareChallenge(arcade: Arcade, text: string, progress: TaskProgress): Prepared {
  const { navigator } = arcade;
  const challenge = readLink(text, arcade.games.versions);
  const manifest = manifestFor(arcade, challenge.game);
  const rival =
    challenge.replay && (await verifyByPlaying(arcade, manifest, challenge.replay, progress));
  return () => {
    const { screen, session } = navigator.runRoute ?? {};
    const leavesSavedRun =
      screen === 'pause' && !session?.isTampered && session?.simulation.world.tick !== 0;
    if (leavesSavedRun) showNotice('Your run is saved. Continue it from Home.');
    const fragment = fragmentOf(text);
    const route = { screen: 'challenge', manifest, fragment, challenge, rival } as const;
    navigator.openLandingPage(manifest, route);
  };
}

function manifestFor({ games }: Arcade, game: string): Manifest {
  const manifest = games.find(game);
  if (!manifest) throw new ArcadeError(`A replay of ${quote(game)} can't be shown here.`);
  return manifest;
}

async function verifyByPlaying(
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
