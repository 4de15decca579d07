import type { Arcade } from '../src/app/arcade.ts';
import { watchReplay } from '../src/app/replays.ts';
import { startRun } from '../src/app/runs.ts';
import type { PlayableReplay } from '../src/engine/replay/parse.ts';
import { button, el, primaryButton, type Child } from '../src/view/ui/dom.ts';
import { capitalise, formatTicks } from '../src/view/ui/format.ts';
import { MenuScene } from './menu-scene.ts';
import { gameHeader } from './parts/header.ts';
import { figures } from './parts/results.ts';

/** What can be done with a replay file that has been opened and checked. */
export class ReplayFileScene extends MenuScene {
  constructor(arcade: Arcade) {
    super(arcade, 'replay-file');
  }

  protected back(): void {
    this.arcade.open();
  }

  protected render(): Child[] {
    const { arcade } = this;
    const playable = this.sys.getData() as PlayableReplay;
    const { rulesVersion, seed, options, score, ticks } = playable.replay;
    const settings = [`Seed ${seed}`, ...Object.values(options).map(String).map(capitalise)];
    return [
      gameHeader(arcade.game),
      el(
        'div',
        { class: 'panel' },
        el('h2', { class: 'verdict' }, 'Replay'),
        figures('figures', [
          ['Score', String(score)],
          ['Time', formatTicks(ticks)],
        ]),
        el('p', { class: 'hint' }, settings.join(' · ')),
        primaryButton('Watch', () => watchReplay(arcade, playable)),
        el(
          'div',
          { class: 'row' },
          button('Play this seed', () => startRun(arcade, { rulesVersion, seed, options })),
          arcade.game.hasGhost &&
            button('Race its ghost', () =>
              startRun(arcade, { rulesVersion, seed, options, ghost: playable }),
            ),
        ),
      ),
      button('Home', () => this.back(), { class: 'button quiet back' }),
    ];
  }
}
