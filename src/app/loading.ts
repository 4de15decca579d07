import { ArcadeError } from '#engine';
import type { Manifest } from '#view/manifest';
import { showNotice } from '#view/ui/notices';
import type { Arcade } from './arcade.ts';
import type { TaskProgress } from './background-playback.ts';

/** Slow work, which ends by giving the function that opens the next screen. */
export type Prepared = Promise<() => void>;

/**
 * Shows the loading screen until `prepare` has finished and the game in `manifest`, if any, has
 * downloaded. Then calls the function that `prepare` returned. An `ArcadeError`, such as for a bad
 * file, is shown as a notice on the previous screen.
 */
export function withLoadingScreen(
  { navigator, loader }: Arcade,
  manifest: Manifest | undefined,
  prepare: (progress: TaskProgress) => Prepared,
): void {
  // The landing page explains that the game needs WebGL.
  if (manifest && !loader.canDraw(manifest)) return navigator.openLandingPage(manifest);
  const progress = { fraction: 0, isCancelled: false };
  navigator.push({ screen: 'boot', progress });
  void Promise.all([prepare(progress), manifest && loader.load(manifest)]).then(
    ([proceed]) => progress.isCancelled || proceed(),
    (error: unknown) => {
      if (progress.isCancelled) return;
      if (!(error instanceof ArcadeError)) throw error;
      showNotice(error.message);
      navigator.goBack();
    },
  );
}
