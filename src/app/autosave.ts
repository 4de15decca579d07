import Phaser from 'phaser';
import type { Arcade } from './arcade.ts';
import { rerunInputs } from './rerun-inputs.ts';
import { PlaySession } from './play-session.ts';

/** A crash should lose under five seconds of play, including the time that a write takes. */
const SAVE_EVERY_MS = 3000;

/** Saves the live run every few seconds, and whenever the player leaves it. */
export function saveRuns({ phaser, navigator, display, data }: Arcade): void {
  let unsavedMs = 0;
  let wasDying = false;
  let hasFaulted = false;
  const liveRun = (): PlaySession | undefined =>
    display.session instanceof PlaySession ? display.session : undefined;
  const save = (play = liveRun()): void => {
    unsavedMs = 0;
    if (play && !hasFaulted) data.scores.checkpoint(play);
  };

  phaser.events.on(Phaser.Core.Events.POST_STEP, () => {
    if (navigator.screen !== 'play') return;
    // A fatal hit may have used up the last life, and the run is then saved as finished.
    const isDying = liveRun()?.simulation.world.status === 'dying';
    unsavedMs += phaser.loop.rawDelta;
    if (unsavedMs >= SAVE_EVERY_MS || (isDying && !wasDying)) save();
    wasDying = isDying;
  });

  navigator.onChange((from) => {
    if (from?.screen === 'play' || from?.screen === 'pause') save(from.session);
  });

  // A hidden page may be frozen or closed with no further event.
  const { connection } = data.records;
  const onPageHidden = (): void => {
    connection.suspend();
    save();
  };
  const followVisibility = (): void => (document.hidden ? onPageHidden() : connection.resume());
  addEventListener('pagehide', onPageHidden);
  addEventListener('pageshow', followVisibility);
  document.addEventListener('visibilitychange', followVisibility);
  followVisibility();

  // index.html shows the error dialog. The game stops, and the run is saved to be continued later.
  addEventListener('arcade-fault', () => {
    phaser.loop.stop();
    hasFaulted = true;
    const play = liveRun();
    if (!play || play.isTampered) return;
    // The error may have interrupted a tick, so the run is rebuilt from its completed ticks.
    const { definition, world, recording } = play.simulation;
    const options = { ...world.options, seed: world.seed };
    const { simulation } = rerunInputs(definition, options, recording.inputs());
    simulation.recording.isAssisted = recording.isAssisted;
    data.scores.checkpoint(play, simulation);
  });
}
