import sounds from '../assets/arcade/sounds.json';
import type { Arcade } from '../src/app/arcade.ts';
import { findGame } from '../src/games/index.ts';
import {
  GAME_SPEEDS,
  MOTION_CHOICES,
  QUALITY_CHOICES,
  type SettingValues,
} from '../src/storage/settings.ts';
import { presentations } from '../src/view/games.ts';
import type { Presentation } from '../src/view/presentation.ts';
import { button, el, type Child } from '../src/view/ui/dom.ts';
import { MenuScene } from './menu-scene.ts';
import { backupButtons } from './parts/backup.ts';
import { choice, slider, toggle } from './parts/fields.ts';
import { SMALL } from './parts/sharing.ts';

export class SettingsScene extends MenuScene {
  constructor(arcade: Arcade) {
    super(arcade, 'settings');
  }

  protected back(): void {
    this.arcade.show(this.arcade.session ? 'pause' : 'landing');
  }

  protected render(): Child[] {
    const { arcade } = this;
    const { session, workbench } = arcade;
    const first = [
      slider('Volume', ...this.setting('volume')),
      slider('Music', ...this.setting('musicVolume')),
      toggle('Mute', ...this.setting('muted')),
      ...presentations.flatMap((game) => this.gameOptions(game)),
      session && el('p', { class: 'hint' }, 'A new difficulty starts with your next run.'),
      toggle('Workbench: profiler and inspector', workbench.isOpen, (on) => workbench.set(on)),
    ];
    const second = [
      choice(
        'Game speed (slower is marked as assisted)',
        GAME_SPEEDS,
        ...this.setting('gameSpeed'),
      ),
      choice('Motion', MOTION_CHOICES, ...this.setting('motion')),
      choice('3D quality', QUALITY_CHOICES, ...this.setting('quality')),
      el(
        'div',
        { class: 'row' },
        button('Keys', () => arcade.show('keys'), SMALL),
        ...backupButtons(arcade),
      ),
    ];
    return [
      el(
        'div',
        { class: 'panel wide' },
        el('h1', {}, 'Settings'),
        el('div', { class: 'fields' }, el('div', {}, ...first), el('div', {}, ...second)),
        el(
          'div',
          { class: 'row' },
          button('Close', () => this.back(), { class: 'button primary' }),
        ),
      ),
    ];
  }

  /** A setting's value, and the function that changes it. */
  private setting<Name extends keyof SettingValues>(
    name: Name,
  ): [SettingValues[Name], (value: SettingValues[Name]) => void] {
    const { data, sound } = this.arcade;
    const change = (value: SettingValues[Name]): void => {
      data.settings.set(name, value);
      this.arcade.applySettings();
      sound.play(sounds.move);
    };
    return [data.settings.get(name), change];
  }

  private gameOptions(game: Presentation): HTMLElement[] {
    const { data, sound } = this.arcade;
    const chosen = data.optionsOf(game);
    return Object.entries(findGame(game.id).options).flatMap(([name, spec]) =>
      'choices' in spec
        ? choice(`${game.title} ${name}`, spec.choices, String(chosen[name]), (value) => {
            data.chooseOption(name, value);
            sound.play(sounds.select);
          })
        : [],
    );
  }
}
