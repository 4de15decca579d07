import sounds from '../assets/arcade/sounds.json';
import type { Arcade } from '../src/app/arcade.ts';
import { findGame } from '../src/games/index.ts';
import { QUALITY_CHOICES } from '../src/storage/settings.ts';
import { presentations } from '../src/view/games.ts';
import type { Presentation } from '../src/view/presentation.ts';
import { button, el, type Child } from '../src/view/ui/dom.ts';
import { MenuScene } from './menu-scene.ts';
import { backupButtons } from './parts/backup.ts';
import { choice, slider, toggle } from './parts/fields.ts';

export class SettingsScene extends MenuScene {
  constructor(arcade: Arcade) {
    super(arcade, 'settings');
  }

  protected back(): void {
    this.arcade.show(this.arcade.session ? 'pause' : 'landing');
  }

  protected render(): Child[] {
    const { data, sound, session, workbench } = this.arcade;
    return [
      el(
        'div',
        { class: 'panel' },
        el('h1', {}, 'Settings'),
        slider('Volume', data.settings.get('volume'), (volume) => {
          data.settings.set('volume', volume);
          sound.play(sounds.move);
        }),
        ...presentations.flatMap((game) => this.gameOptions(game)),
        session && el('p', { class: 'hint' }, 'A new difficulty starts with your next run.'),
        choice('3D quality', QUALITY_CHOICES, data.settings.get('quality'), (quality) => {
          data.settings.set('quality', quality);
          sound.play(sounds.select);
        }),
        toggle('Workbench: profiler and inspector', workbench.isOpen, (on) => workbench.set(on)),
        backupButtons(this.arcade),
        button('Close', () => this.back(), { class: 'button primary' }),
      ),
    ];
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
