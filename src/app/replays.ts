import { ArcadeError, quote } from '../engine/errors.ts';
import type { PlayableReplay } from '../engine/replay/parse.ts';
import { Playback } from '../engine/replay/playback.ts';
import { readReplay } from '../games/index.ts';
import { presentations } from '../view/games.ts';
import { readFile } from '../view/ui/files.ts';
import type { Arcade } from './arcade.ts';
import { Session } from './session.ts';
import { playInSlices, type Progress } from './slices.ts';

// Opening and watching replays.

/** Plays it through once unseen, so that a bad one is refused before anything is shown. */
async function verified(playable: PlayableReplay, progress: Progress): Promise<PlayableReplay> {
  await playInSlices(new Playback(playable), Infinity, progress);
  return playable;
}

export function openReplayFile(arcade: Arcade, file: File): void {
  arcade.load(async (progress) => {
    const playable = readReplay(await readFile(file));
    const game = presentations.find(({ id }) => id === playable.replay.game);
    if (!game)
      throw new ArcadeError(`A replay of ${quote(playable.replay.game)} can't be shown here.`);
    await verified(playable, progress);
    return () => {
      arcade.choose(game);
      arcade.show('replay-file', playable);
    };
  });
}

export function watchReplay(arcade: Arcade, source: string | PlayableReplay): void {
  const returnTo = arcade.session;
  arcade.load(async (progress) => {
    const playable =
      typeof source === 'string' ? await verified(readReplay(source), progress) : source;
    return () => {
      const playback = new Playback(playable);
      arcade.stage(new Session(arcade.game, playback.simulation, { playback, returnTo }));
      arcade.show('replay');
    };
  });
}

/** A world can't run backward, so an earlier tick is reached by playing again from the start. */
export async function seekReplay(arcade: Arcade, tick: number, progress: Progress): Promise<void> {
  const { presentation, setup, speed } = arcade.liveSession;
  if (!setup.playback) return;
  const { replay, simulation } = setup.playback;
  const isAhead = tick >= setup.playback.tick;
  const playback = isAhead
    ? setup.playback
    : new Playback({ replay, definition: simulation.definition });
  await playInSlices(playback, tick, progress);
  if (progress.isCancelled) return;
  const session = new Session(presentation, playback.simulation, { ...setup, playback });
  session.setSpeed(speed);
  arcade.stage(session);
}
