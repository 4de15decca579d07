import type { Arcade } from '#app/arcade';
import type { PlaySession } from '#app/play-session';
import { seconds } from '#engine';
import { byId, div, el } from '#view/ui/dom';
import { hudMessages } from '#view/ui/hud';
import { heatIn, twistOf, unusualPilotIn } from '#view/ui/results';
import { dailyLabel } from './comparison.ts';

const SHOWN_TICKS = seconds(2.5);

/** As a run starts, shows the last result, the daily's date and any unusual rules. Returns a function to call on each frame. */
export function mountBulletin(_arcade: Arcade, play: PlaySession): () => void {
  const { manifest, simulation, setup } = play;
  const { options } = simulation.world;
  const pilots = new Set([0, 1].map((seat) => unusualPilotIn(manifest, options, seat)));
  const changes = [twistOf(manifest, options), ...pilots];
  const heat = heatIn(manifest, options);
  const lines = [
    setup.lastResult && `Last run: ${setup.lastResult}`,
    dailyLabel(play),
    ...changes.map((change) => change && `${change.name}: ${change.text}`),
    heat > 0 && `Heat ${heat}`,
  ];
  const bulletin = div('bulletin', ...lines.map((line) => line && el('p', {}, line)));
  hudMessages(byId('hud')).append(bulletin);
  return () => {
    if (simulation.world.tick >= SHOWN_TICKS) bulletin.remove();
  };
}
