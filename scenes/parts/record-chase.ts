import sounds from '../../assets/arcade/sounds.json';
import type { Arcade } from '../../src/app/arcade.ts';
import { compareStats } from '../../src/storage/records.ts';
import { el } from '../../src/view/ui/dom.ts';
import { describeResult } from './results.ts';

/** Puts the record to beat on the HUD. The function that it returns marks the moment it falls. */
export function mountRecordChase(hud: HTMLElement, arcade: Arcade): (() => void) | undefined {
  const { game, data, sound, liveSession } = arcade;
  const { seed, stats } = liveSession.simulation.world;
  const today = data.scores.todaysBest(liveSession.board, seed);
  const best = today ?? data.scores.top(liveSession.board).at(0);
  if (!best || game.hasGhost || liveSession.setup.playback) return undefined;
  const chip = el(
    'p',
    { class: 'chase' },
    `${today ? 'Today' : 'Record'}: ${describeResult(game, best)}`,
  );
  hud.append(chip);
  return () => {
    if (chip.matches('.beaten') || compareStats(game.rankBy, stats, best.stats) >= 0) return;
    chip.classList.add('beaten');
    chip.textContent = today ? "Today's best beaten!" : 'Record beaten!';
    sound.play(sounds.record);
  };
}
