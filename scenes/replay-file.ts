import { watchReplay } from '#app/replays';
import { startRun } from '#app/runs';
import { button, div, el, hint, primaryButton, type Child } from '#view/ui/dom';
import { formatNumber, formatTicks, joinPresent } from '#view/ui/format';
import { describeLeaderboard } from '#view/ui/results';
import { MenuScene } from './menu-scene.ts';
import { statList } from './parts/stat-list.ts';
import { gamePage } from './parts/header.ts';

/** The menu for a replay file that has been opened and checked. */
export class ReplayFileScene extends MenuScene<'replay-file'> {
  protected render(): Child {
    const { arcade } = this;
    const { manifest, playable } = this.route;
    const { rulesVersion, seed, options, score, ticks, assisted } = playable.replay;
    const course = { rulesVersion, seed, options };
    const leaderboardName = describeLeaderboard(manifest, playable.replay);
    const race = (): void => startRun(arcade, manifest, { ...course, ghost: playable });
    const panel = div(
      'panel',
      el('h2', { class: 'verdict' }, 'Replay'),
      statList('figures', [
        ['Score', formatNumber(score)],
        ['Time', formatTicks(ticks)],
      ]),
      hint(joinPresent([`Seed ${seed}`, leaderboardName, assisted && 'Assisted'])),
      primaryButton('Watch', () => watchReplay(arcade, manifest, playable)),
      div(
        'row',
        button('Play this seed', () => startRun(arcade, manifest, course)),
        manifest.hasGhost && button('Race its ghost', race),
      ),
    );
    return gamePage(arcade, manifest, panel);
  }
}
