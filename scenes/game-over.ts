import sounds from '../assets/arcade/sounds.json';
import type { Arcade } from '../src/app/arcade.ts';
import { watchReplay } from '../src/app/replays.ts';
import { restartRun } from '../src/app/runs.ts';
import { replayText } from '../src/app/scorebook.ts';
import { readReplay } from '../src/games/index.ts';
import { isBrowserShortcut } from '../src/input/bindings.ts';
import { button, el, primaryButton, type Child } from '../src/view/ui/dom.ts';
import { capitalise, formatNumber } from '../src/view/ui/format.ts';
import { MenuScene, swallow } from './menu-scene.ts';
import { gameHeader, topBar } from './parts/header.ts';
import { figures, saveReplay } from './parts/results.ts';
import { copyLinkButton, SMALL } from './parts/sharing.ts';
import { placeOf, standing } from './parts/standing.ts';

/** A press this soon was meant for the run. The wait is fixed, so an eager player waits no longer. */
const DEAF_MS = 400;
/** A late dodge must not take the focus off Restart. */
const STEADY_FOCUS_MS = 1000;

export class GameOverScene extends MenuScene<'game-over'> {
  constructor(arcade: Arcade) {
    super(arcade, 'game-over');
  }

  protected render(): Child[] {
    const { session } = this.route;
    const { presentation } = session;
    const { world } = session.simulation;
    const { stats } = world;
    const ranked = presentation.rankBy.map(
      (stat) => [capitalise(stat), formatNumber(Number(stats[stat]))] as const,
    );
    const facts = Object.entries(presentation.runFacts?.(world) ?? {});
    return [
      gameHeader(presentation),
      el(
        'div',
        { class: 'panel' },
        // An alert, so that a screen reader announces the result.
        el(
          'div',
          { class: 'outcome', role: 'alert' },
          el('h2', { class: 'verdict' }, 'Game Over!'),
          el('p', { class: 'lead' }, presentation.gameOverLine(stats)),
          figures('figures', ranked),
          facts.length > 0 && figures('figures minor', facts),
          ...standing(this.arcade.data, session),
        ),
        el(
          'div',
          { class: 'row' },
          primaryButton('Restart', () => restartRun(this.arcade, session)),
          button('Start Over', () => this.back()),
        ),
        this.sharing(),
      ),
      topBar(this.arcade),
    ];
  }

  protected override opened(): void {
    this.ignoreLeftoverPresses();
    super.opened();
    const isRecord = placeOf(this.arcade.data, this.route.session) === 1;
    if (this.age < DEAF_MS) this.arcade.sound.play(isRecord ? sounds.record : sounds.gameOver);
  }

  protected override onKey(event: KeyboardEvent): void {
    const isFire = this.arcade.controls.bindings.actionOf(event) === 'fire';
    // Whichever key the player fires with is the one under their finger.
    if (isFire && event.code !== 'Space' && !event.code.startsWith('Arrow') && !event.repeat) {
      event.preventDefault();
      this.choose();
    } else super.onKey(event);
  }

  protected override step(way: number, isRepeat: boolean): void {
    if (!isRepeat && this.age >= STEADY_FOCUS_MS) super.step(way, isRepeat);
  }

  private get age(): number {
    return performance.now() - this.route.since;
  }

  private sharing(): HTMLElement {
    const { presentation, simulation, board } = this.route.session;
    const text = replayText(simulation);
    const watch = (replay: string): void =>
      watchReplay(this.arcade, presentation, readReplay(replay));
    return el(
      'div',
      { class: 'row wraps' },
      text && button('Watch replay', () => watch(text), SMALL),
      text && button('Save replay', () => saveReplay(readReplay(text).replay), SMALL),
      copyLinkButton({ ...board, seed: simulation.world.seed }),
    );
  }

  private ignoreLeftoverPresses(): void {
    const { controls } = this.arcade;
    const isEarly = ({ timeStamp }: Event): boolean => timeStamp - this.route.since < DEAF_MS;
    const heard = new Set<string>();
    const onKeyDown = (event: KeyboardEvent): void => {
      if (isBrowserShortcut(event) || !(controls.bindings.actionOf(event) || event.key === ' '))
        return;
      if (!event.repeat && !isEarly(event)) heard.add(event.code);
      if (!heard.has(event.code)) event.preventDefault();
      if (isEarly(event)) event.stopImmediatePropagation();
    };
    this.listen('keydown', onKeyDown, true);
    // Firefox presses a button when Space comes up, wherever it went down.
    this.listen(
      'keyup',
      (event: KeyboardEvent) => heard.has(event.code) || event.preventDefault(),
      true,
    );
    this.listen('pad', (event) => isEarly(event) && swallow(event), true);
    // A thumb counts from when it came down. A mouse was no part of the run.
    let isThumbEarly = true;
    this.listen('pointerdown', (event) => (isThumbEarly = isEarly(event)), true);
    this.listen(
      'click',
      (event) => controls.device === 'touch' && isThumbEarly && swallow(event),
      true,
    );
  }
}
