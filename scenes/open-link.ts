import { openLink } from '#app/replays';
import { button, div, el, primaryButton, type Child } from '#view/ui/dom';
import { MenuScene } from './menu-scene.ts';
import { onEnter, textField } from './parts/fields.ts';

/** The text in the box, kept so that the player can correct a link that was refused. */
const typed = new WeakMap<object, string>();

/** Lets the player paste a link where there is no address bar, as in the installed app. */
export class OpenLinkScene extends MenuScene<'open-link'> {
  private box!: HTMLInputElement;

  protected override defaultControl(): HTMLElement {
    return this.box;
  }

  protected render(): Child {
    const { field, input } = textField(
      'Paste a challenge or course link',
      { inputmode: 'url', value: typed.get(this.route) },
      (text) => typed.set(this.route, text),
    );
    this.box = input;
    input.select();
    const open = (): void => openLink(this.arcade, input.value);
    onEnter(input, open);
    const buttons = div('row', primaryButton('Open', open), button('Close', this.back));
    return div('panel', el('h1', {}, 'Open a link'), field, buttons);
  }
}
