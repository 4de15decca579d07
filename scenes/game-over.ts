import sounds from '../assets/arcade/sounds.json';
import type { Arcade } from '../src/app/arcade.ts';
import { watchReplay } from '../src/app/replays.ts';
import { restartRun } from '../src/app/runs.ts';
import { replayText } from '../src/app/scorebook.ts';
import { actionOf } from '../src/input/keyboard.ts';
import { dailySeed } from '../src/storage/daily.ts';
import { button, el, primaryButton, type Child } from '../src/view/ui/dom.ts';
import { capitalise } from '../src/view/ui/format.ts';
import { MenuScene, swallow } from './menu-scene.ts';
import { gameHeader } from './parts/header.ts';
import { describeResult, figures, saveReplay } from './parts/results.ts';
import { copyLinkButton, SMALL } from './parts/sharing.ts';

/** Keys count once they have been left alone this long... */
const QUIET_MS = 450;
/** ...or, for a player who taps on and on because they mean it, after this long. */
const LONGEST_GUARD_MS = 3000;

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
        el('h2', { class: 'verdict' }, 'Game Over!'),
        el('p', { class: 'lead' }, game.gameOverLine(stats)),
        figures('figures', ranked),
        facts.length > 0 && figures('figures minor', facts),
        this.standing(),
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
    this.ignoreLeftoverKeys();
    super.opened();
    this.arcade.sound.play(this.arcade.liveSession.place === 1 ? sounds.record : sounds.gameOver);
  }

  private standing(): Child {
    const { game, data, liveSession } = this.arcade;
    const { place, simulation } = liveSession;
    if (place === 1) return el('p', { class: 'record' }, 'New record!');
    if (liveSession.isTampered)
      return el('p', { class: 'hint' }, 'An edited or slowed run sets no record.');
    const { options, seed } = simulation.world;
    const today = seed === dailySeed(Date.now()) && data.scores.bestOnSeed(game, options, seed);
    if (today && today.id === liveSession.id) return el('p', { class: 'record' }, "Today's best!");
    const best = data.scores.top(game, options).at(0);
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

  private ignoreLeftoverKeys(): void {
    const openedAt = performance.now();
    let guardedUntil = openedAt + QUIET_MS;
    this.listen(
      'keydown',
      (event: KeyboardEvent) => {
        if (!actionOf(event) || event.timeStamp >= guardedUntil) return;
        guardedUntil = Math.min(event.timeStamp + QUIET_MS, openedAt + LONGEST_GUARD_MS);
        swallow(event);
      },
      true,
    );
  }
}
