import Phaser from 'phaser';
import { messageOf, seconds } from '#engine';
import { legsOf, type Manifest } from '#view/manifest';
import { showNotice } from '#view/ui/notices';
import type { Arcade } from './arcade.ts';

/** Later legs are not downloaded until this tick, so that the run starts smoothly. */
const FETCH_FROM_TICK = seconds(2);
const RETRY_MS = 5000;

/** Downloads a run's later legs during play, and swaps the view when the next leg begins. */
export function followLegs({ phaser, display, loader, navigator }: Arcade): void {
  let isFetching = false;
  let failedAt = -Infinity;

  /** Pauses, and so saves, a run that needs the leg now. Resuming tries the download again. */
  function onDownloadFailed(error: unknown): void {
    failedAt = performance.now();
    if (!display.session?.isWaitingForLeg || navigator.screen !== 'play') return;
    navigator.goBack();
    showNotice(`${messageOf(error)} Your run is saved.`);
  }

  async function fetchLegs(manifest: Manifest, count: number): Promise<void> {
    isFetching = true;
    await loader.load(manifest, count).catch(onDownloadFailed);
    isFetching = false;
  }

  phaser.events.on(Phaser.Core.Events.PRE_STEP, () => {
    const { session } = display;
    if (!session?.simulation.definition.legs) return;
    const { manifest, simulation } = session;
    const loadedLegCount = (session.loadedLegCount = loader.loadedLegCount(manifest));
    if (simulation.world !== display.world && simulation.legNumber <= loadedLegCount)
      display.redraw();

    if (isFetching || loadedLegCount === legsOf(manifest).length || !display.isRunning) return;
    const isDue =
      simulation.world.tick >= FETCH_FROM_TICK && performance.now() > failedAt + RETRY_MS;
    if (isDue || session.isWaitingForLeg) void fetchLegs(manifest, loadedLegCount + 1);
  });
}
