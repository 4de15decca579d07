import sounds from '../assets/arcade/sounds.json';
import type { Arcade } from '../src/app/arcade.ts';
import { watchReplay } from '../src/app/replays.ts';
import { restartRun } from '../src/app/runs.ts';
import { replayText } from '../src/app/scorebook.ts';
import { button, el, primaryButton, type Child } from '../src/view/ui/dom.ts';
import { capitalise } from '../src/view/ui/format.ts';
import { MenuScene, swallow } from './menu-scene.ts';
import { gameHeader } from './parts/header.ts';
import { leftoverGuard } from './parts/leftover-guard.ts';
import { describeResult, figures, saveReplay } from './parts/results.ts';
import { copyLinkButton, SMALL } from './parts/sharing.ts';

export class GameOverScene extends MenuScene {
  constructor(arcade: Arcade) {
    super(arcade, 'game-over');
  }

  protected back(): void {
    this.arcade.open(this.arcade.game);
  }

  protected render(): Child[] {
    const { game, liveSession } = this.arcade;
    const { world } = liveSession.simulation;
    const { stats } = world;
    const ranked = game.rankBy.map((stat) => [capitalise(stat), String(stats[stat])] as const);
    const facts = Object.entries(game.runFacts?.(world) ?? {});
    return [
      gameHeader(game),
      el(
        'div',
        { class: 'panel' },
        // An alert, so that a screen reader announces the result.
        el(
          'div',
          { class: 'outcome', role: 'alert' },
          el('h2', { class: 'verdict' }, 'Game Over!'),
          el('p', { class: 'lead' }, game.gameOverLine(stats)),
          figures('figures', ranked),
          facts.length > 0 && figures('figures minor', facts),
          this.standing(),
          liveSession.isAssisted &&
            el('p', { class: 'hint' }, 'Assisted: played at a slower game speed.'),
        ),
        el(
          'div',
          { class: 'row' },
          primaryButton('Restart', () => restartRun(this.arcade)),
          button('Start Over', () => this.back()),
        ),
        this.sharing(),
      ),
    ];
  }

  protected override opened(): void {
    this.ignoreLeftoverPresses();
    super.opened();
    this.arcade.sound.play(this.arcade.liveSession.place === 1 ? sounds.record : sounds.gameOver);
  }

  private standing(): Child {
    const { game, data, liveSession } = this.arcade;
    const { place, simulation } = liveSession;
    if (place === 1) return el('p', { class: 'record' }, 'New record!');
    if (liveSession.isTampered)
      return el('p', { class: 'hint' }, 'An edited, rewound or slowed run sets no record.');
    const { seed } = simulation.world;
    const today = data.scores.todaysBest(liveSession.board, seed);
    if (today?.id === liveSession.id) return el('p', { class: 'record' }, "Today's best!");
    const best = data.scores.top(liveSession.board).at(0);
    const rank = place ? `Number ${place} in your top ten. ` : '';
    return best && el('p', { class: 'hint' }, `${rank}Best: ${describeResult(game, best)}`);
  }

  private sharing(): HTMLElement {
    const { arcade } = this;
    const { seed, options, stats } = arcade.liveSession.simulation.world;
    const game = arcade.game.id;
    const replay = replayText(arcade.liveSession);
    return el(
      'div',
      { class: 'row' },
      replay && button('Watch replay', () => watchReplay(arcade, replay), SMALL),
      replay && button('Save replay', () => saveReplay(game, stats.score, replay), SMALL),
      copyLinkButton({ game, seed, options }),
    );
  }

  private ignoreLeftoverPresses(): void {
    const { controls } = this.arcade;
    const isLeftover = leftoverGuard();
    const guard = (event: Event): unknown => isLeftover(event) && swallow(event);
    this.listen(
      'keydown',
      (event: KeyboardEvent) => controls.bindings.actionOf(event) && guard(event),
      true,
    );
    this.listen('click', (event) => controls.device === 'touch' && guard(event), true);
    this.listen('pad', guard, true);
  }
}
