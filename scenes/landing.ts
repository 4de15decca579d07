import type { Arcade } from '../src/app/arcade.ts';
import { continueRun, startRun } from '../src/app/runs.ts';
import { steersSideways } from '../src/view/presentation.ts';
import { button, el, picture, primaryButton, type Child } from '../src/view/ui/dom.ts';
import { MenuScene } from './menu-scene.ts';
import { controlsPicture } from './parts/controls-picture.ts';
import { fullscreenButton, tiltSwitch } from './parts/device.ts';
import { legend } from './parts/legend.ts';
import { gameHeader } from './parts/header.ts';
import { describeResult } from './parts/results.ts';
import { topTenPanel } from './parts/top-ten.ts';

export class LandingScene extends MenuScene {
  constructor(arcade: Arcade) {
    super(arcade, 'landing');
  }

  protected back(): void {
    this.arcade.open();
  }

  protected render(): Child[] {
    const { arcade } = this;
    const { game } = arcade;
    return [
      gameHeader(game),
      el(
        'div',
        { class: 'columns' },
        el(
          'div',
          { class: 'panel launch' },
          ...(game.getReady
            ? [picture(game.card, 'hero')]
            : [legend(game), controlsPicture(this.arcade)]),
          steersSideways(game) && tiltSwitch(arcade.controls.tilt),
          this.continueButton(),
          arcade.canDraw(game)
            ? primaryButton('Play game!', () => this.play())
            : needsWebGL(game.title),
          el(
            'div',
            { class: 'row' },
            button('Settings', () => arcade.show('settings')),
            button('How to play', () => arcade.show('how-to')),
          ),
        ),
        topTenPanel(arcade),
      ),
      el(
        'div',
        { class: 'corners' },
        button('Home', () => this.back(), { class: 'button quiet back' }),
        fullscreenButton(),
      ),
    ];
  }

  private continueButton(): Child {
    const { arcade } = this;
    const result = arcade.data.scores.unfinished(arcade.game).at(0);
    if (!result || !arcade.canDraw(arcade.game)) return undefined;
    const label = `Continue: ${describeResult(arcade.game, result)}`;
    return button(label, () => continueRun(arcade, result), { class: 'button outlined' });
  }

  private play(): void {
    const { arcade } = this;
    if (!arcade.game.getReady || arcade.data.hasPlayed(arcade.game)) startRun(arcade);
    else arcade.show('how-to');
  }
}

function needsWebGL(title: string): HTMLElement {
  return el(
    'p',
    { class: 'notice', role: 'alert' },
    `${title} needs WebGL, which is off or missing in this browser. Turn on hardware acceleration or try another browser. The other games play without it.`,
  );
}
