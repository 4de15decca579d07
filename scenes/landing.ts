import type { Arcade } from '../src/app/arcade.ts';
import { button, el, picture, primaryButton, type Child } from '../src/view/ui/dom.ts';
import { MenuScene } from './menu-scene.ts';
import { controlsPicture, legend } from './parts/guide.ts';
import { gameHeader } from './parts/header.ts';
import { resultsPanel } from './parts/results.ts';

export class LandingScene extends MenuScene {
  constructor(arcade: Arcade) {
    super(arcade, 'landing');
  }

  protected back(): void {
    this.arcade.open();
  }

  protected render(): Child[] {
    const { arcade } = this;
    const { game, data } = arcade;
    return [
      gameHeader(game),
      el(
        'div',
        { class: 'columns' },
        el(
          'div',
          { class: 'panel launch' },
          ...(game.getReady ? [picture(game.card, 'hero')] : [legend(game), controlsPicture(game)]),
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
        resultsPanel(game, data.optionsOf(game), data.topResults(game)),
      ),
      button('Home', () => this.back(), { class: 'button quiet back' }),
    ];
  }

  private play(): void {
    const { arcade } = this;
    if (!arcade.game.getReady || arcade.data.hasPlayed(arcade.game)) arcade.startRun();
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
