import { ArcadeError, quote } from '../engine/errors.ts';
import { refuseIfTooLarge, type Replay } from '../engine/replay/format.ts';
import type { PlayableReplay } from '../engine/replay/parse.ts';
import { Playback } from '../engine/replay/playback.ts';
import { checkReplay } from '../games/catalogue.ts';
import { findIn } from '../games/versions.ts';
import { presentations } from '../view/games.ts';
import type { Presentation } from '../view/presentation.ts';
import { readFile } from '../view/ui/files.ts';
import type { Arcade } from './arcade.ts';
import { load } from './loading.ts';
import { playInSlices } from './slices.ts';
import { Watch } from './watch.ts';

// Opening and watching replays. Each is played through once unseen, so that a bad one is refused
// before anything is shown.

export async function withRules(
  { loader }: Arcade,
  presentation: Presentation,
  replay: Replay,
): Promise<PlayableReplay> {
  const versions = await loader.load(presentation, 1 + (replay.legs?.length ?? 0));
  return { replay, definition: findIn(versions, replay.game, replay.rulesVersion) };
}

export function openReplayFile(arcade: Arcade, file: File): void {
  load(arcade, undefined, async (progress) => {
    refuseIfTooLarge(file.size);
    const replay = checkReplay(await readFile(file));
    const { game, seed } = replay;
    const presentation = presentations.find(({ id }) => id === game);
    if (!presentation) throw new ArcadeError(`A replay of ${quote(game)} can't be shown here.`);
    const playable = await withRules(arcade, presentation, replay);
    await playInSlices(new Playback(playable), Infinity, progress);
    // The player's own best on its seed may be wanted as a ghost.
    await arcade.data.records.refresh(seed);
    return () => arcade.navigator.replace({ screen: 'replay-file', presentation, playable });
  });
}

/** `source` is a replay that has been checked, or a way to fetch one. */
export function watchReplay(
  arcade: Arcade,
  presentation: Presentation,
  source: PlayableReplay | (() => Promise<Replay>),
): void {
  load(arcade, presentation, async (progress) => {
    const playable =
      typeof source === 'function' ? await withRules(arcade, presentation, await source()) : source;
    if (playable !== source) await playInSlices(new Playback(playable), Infinity, progress);
    return () => {
      arcade.navigator.replace({ screen: 'replay', session: new Watch(presentation, playable) });
    };
  });
}
