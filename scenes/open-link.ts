import { button, div, el, primaryButton, type Child } from '#view/ui/dom';
import { MenuScene } from './menu-scene.ts';
import { onEnter, textField } from './parts/fields.ts';
import { openFile, openText } from './parts/opening.ts';
import { fileButton } from './parts/sharing.ts';

/** The text in the box, kept so that the player can correct a link that was refused. */
const typed = new WeakMap<object, string>();

/** Takes links, a replay or a save, pasted or as a file. */
export class OpenLinkScene extends MenuScene<'open-link'> {
  private box!: HTMLInputElement;

  protected override defaultControl(): HTMLElement {
    return this.box;
  }

  protected render(): Child {
    const { arcade } = this;
    const { field, input } = textField(
      'Paste a link, or a whole chat',
      { inputmode: 'url', value: typed.get(this.route) },
      (text) => typed.set(this.route, text),
    );
    this.box = input;
    input.select();
    const open = (): void => openText(arcade, input.value);
    onEnter(input, open);
    const pick = fileButton('Choose a replay or a save', (file) => {
      this.back();
      openFile(arcade, file);
    });
    const buttons = div('row', primaryButton('Open', open), button('Close', this.back));
    return div('panel', el('h1', {}, 'Open'), field, pick, buttons);
  }
}
