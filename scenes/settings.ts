import sounds from '#assets/arcade/sounds.json';
import { applySettings } from '#app/apply-settings';
import { applyTheme } from '#app/apply-theme';
import {
  GAME_SPEEDS,
  HANDS,
  MOTION_CHOICES,
  QUALITY_CHOICES,
  type SettingValues,
} from '#storage/settings';
import { settingsOf, type Manifest } from '#view/manifest';
import { button, div, el, hint, smallButton, type Child } from '#view/ui/dom';
import { MenuScene } from './menu-scene.ts';
import { BACKUP_ADVICE, exportButton, importButton } from './parts/backup.ts';
import { fullscreenButton } from './parts/device.ts';
import { choice, slider, toggle } from './parts/fields.ts';

const GAME_SPEED_LABEL = 'Game speed (slower is marked as assisted)';

export class SettingsScene extends MenuScene<'settings'> {
  protected render(): Child {
    const { arcade } = this;
    const { display, navigator } = arcade;
    const games = arcade.games.playable;
    const options = games.flatMap((manifest) => this.gameOptions(manifest));
    const leftColumn = [
      slider('Volume', ...this.valueAndSetter('volume')),
      (games.length > 1 || 'loadMusic' in games[0]) && this.musicSlider(),
      toggle('Mute', ...this.valueAndSetter('muted')).field,
      toggle('Flashes', ...this.valueAndSetter('flashes')).field,
      toggle('Count down on resume', ...this.valueAndSetter('countsDown')).field,
      games.some(({ is3D }) => is3D) &&
        toggle('Invert up and down in 3D', ...this.valueAndSetter('invertsY')).field,
      options,
      display.session && options.length > 0 && hint('A new difficulty starts with your next run.'),
      this.workbenchToggle(),
    ];
    const rightColumn = [
      choice(GAME_SPEED_LABEL, GAME_SPEEDS, ...this.valueAndSetter('gameSpeed')),
      choice('Motion', MOTION_CHOICES, ...this.valueAndSetter('motion')),
      games.some(({ is3D }) => is3D) &&
        choice('3D quality', QUALITY_CHOICES, ...this.valueAndSetter('quality')),
      div('for-touch', choice('Buttons under the thumb', HANDS, ...this.valueAndSetter('hand'))),
      div(
        'row wraps',
        smallButton('Keys', () => navigator.push({ screen: 'keys' })),
        exportButton(arcade, 'Export data'),
        importButton(arcade),
        fullscreenButton(smallButton),
      ),
      hint(BACKUP_ADVICE),
    ];
    return div(
      'panel wide',
      el('h1', {}, 'Settings'),
      div('fields', div({}, leftColumn), div({}, rightColumn)),
      div('row sticky', button('Close', this.back, { class: 'button primary' })),
    );
  }

  /** Where the menu is silent, as over a paused run, the game's music plays while the slider is in use. */
  private musicSlider(): HTMLElement {
    const { sound, navigator, games } = this.arcade;
    const field = slider('Music', ...this.valueAndSetter('musicVolume'));
    const game = navigator.runRoute?.session.leg ?? games.only;
    if (game) field.addEventListener('input', () => sound.playMusic(game));
    field.addEventListener('focusout', () => applyTheme(this.arcade));
    return field;
  }

  private valueAndSetter<Name extends keyof SettingValues>(
    name: Name,
  ): [SettingValues[Name], (value: SettingValues[Name]) => void] {
    const { data, sound } = this.arcade;
    const change = (value: SettingValues[Name]): void => {
      data.settings.set(name, value);
      applySettings(this.arcade);
      sound.play(sounds.move);
    };
    return [data.settings.get(name), change];
  }

  private gameOptions(manifest: Manifest): HTMLElement[] {
    const { data, sound } = this.arcade;
    const chosen = data.leaderboardOf(manifest).options;
    return settingsOf(manifest).map(([name, choices]) =>
      choice(`${manifest.title} ${name}`, choices, String(chosen[name]), (value) => {
        data.chooseOption(name, value);
        sound.play(sounds.select);
      }),
    );
  }

  /** The toggle also follows the workbench's shortcut key and close button. */
  private workbenchToggle(): HTMLElement {
    const { workbench } = this.arcade;
    const label = 'Workbench: profiler and inspector';
    const { field, input } = toggle(label, workbench.isOpen, (on) => workbench.set(on));
    this.listen('workbench', () => (input.checked = workbench.isOpen));
    return field;
  }
}
