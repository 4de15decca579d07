import { siteLink } from '#app/url-parameters';
import { writeLink } from '#links/challenge';
import { MAX_NAME_LENGTH, tidyName } from '#links/names';
import { localScopeOf } from '#links/local-address';
import { div, el, hint, primaryButton, smallButton, type Child } from '#view/ui/dom';
import { saveFile } from '#view/ui/files';
import { formatNumber, formatTicks, joinPresent } from '#view/ui/format';
import { showNotice } from '#view/ui/notices';
import type * as Painter from '#view/ui/result-picture';
import { describeLeaderboard } from '#view/ui/results';
import { MenuScene } from './menu-scene.ts';
import { onEnter, textField } from './parts/fields.ts';
import { copyText, localLinkAdvice, saveReplay } from './parts/sharing.ts';

const WHOLE_RUN_NOTE =
  'The link holds your whole run. A friend can watch it, and race it on the same course.';
const TOO_LONG_NOTE =
  'This run is too long for a link, so the link holds its course and score, marked as unchecked. Send the replay file to prove it.';
const CLIPBOARD_BLOCKED = 'The clipboard is blocked, so copy the link from its box by hand.';
const PICTURE_FAILED = 'The picture could not be made. The link works without it.';
const CANVAS_UNREADABLE =
  "Your browser's privacy settings scramble pictures that a page draws. Allow this site canvas data and press again, or take a screenshot.";
const PASTE_INSTRUCTIONS = 'Paste this into Open a link in your own Liftoff Arcade:';

const PICTURE_SIZE = { width: 1200, height: 630 };

const canShareFiles = (): boolean =>
  navigator.canShare?.({ files: [new File([], 'result.png', { type: 'image/png' })] }) ?? false;

/** Makes a challenge link and a picture for a run, with the player's name if given. */
export class ShareScene extends MenuScene<'share'> {
  private link!: HTMLInputElement;
  private canvas!: HTMLCanvasElement;
  private note!: HTMLElement;
  private saveButton!: HTMLElement;
  /** The picture-painting module, downloaded on demand. Undefined if downloading or painting failed. */
  private painting!: Promise<typeof Painter | undefined>;

  protected render(): Child {
    const { settings } = this.arcade.data;
    const { replay, isReply } = this.route;
    const hasShareSheet = 'share' in navigator;
    const name = textField(
      `Your name, if you like (up to ${MAX_NAME_LENGTH} characters)`,
      { value: settings.get('name'), dir: 'auto', autocomplete: 'nickname' },
      (typed) => {
        settings.set('name', tidyName(typed));
        this.updateLink();
      },
    );
    onEnter(name.input, () => this.focus(this.defaultControl()));
    const link = textField('Challenge link', { readonly: true });
    this.link = link.input;
    this.link.addEventListener('focus', () => this.link.select());
    this.canvas = el('canvas', { ...PICTURE_SIZE, role: 'img', 'aria-label': this.shareText });
    this.note = hint();
    this.saveButton = smallButton('Save replay', () => saveReplay(replay));
    this.updateLink();
    const copy = (): void => this.copy();
    const pictureLabel = canShareFiles() ? 'Share with picture' : 'Save picture';
    const form = div(
      {},
      el('h1', {}, isReply ? 'Send it back' : 'Challenge a friend'),
      this.note,
      name.field,
      link.field,
      hasShareSheet
        ? primaryButton('Share', () => void this.share())
        : primaryButton('Copy link', copy),
      div(
        'row wraps',
        hasShareSheet && smallButton('Copy link', copy),
        smallButton(pictureLabel, () => void this.sendPicture()),
        this.saveButton,
        smallButton('Close', this.back),
      ),
    );
    return div('panel poster', this.canvas, form);
  }

  private get shareText(): string {
    const { manifest, replay } = this.route;
    return `Beat my ${formatNumber(replay.score)} in ${manifest.title}!`;
  }

  /** Makes the link and the picture for the present name. */
  private updateLink(): void {
    const { canvas } = this;
    const { manifest, replay, outcome } = this.route;
    const name = tidyName(this.arcade.data.settings.get('name'));
    const { link, holdsRun } = writeLink(replay, siteLink(), name);
    this.link.value = link;
    const advice = localLinkAdvice(link);
    this.note.textContent = holdsRun ? advice || WHOLE_RUN_NOTE : `${TOO_LONG_NOTE} ${advice}`;
    this.saveButton.hidden = holdsRun;
    const leaderboardName = describeLeaderboard(manifest, replay);
    const facts = [formatTicks(replay.ticks), leaderboardName, replay.assisted && 'Assisted'];
    const notes = [name && `by ${name}`, joinPresent(facts)].filter(Boolean);
    this.painting = import('#view/ui/result-picture')
      .then(async (painter) => {
        await painter.paintResult(canvas, manifest, outcome, notes);
        return painter;
      })
      .catch(() => undefined);
  }

  private copy(): void {
    void copyText(this.link.value, 'Challenge link', CLIPBOARD_BLOCKED);
  }

  private async share(files?: File[]): Promise<void> {
    const url = this.link.value;
    const text = localScopeOf(url) ? `${this.shareText} ${PASTE_INSTRUCTIONS}` : this.shareText;
    // When a file is shared, some apps drop the `url` field, so the link goes in the text.
    const data = files ? { text: `${text} ${url}`, files } : { text, url };
    try {
      await navigator.share(data);
    } catch (error) {
      // An AbortError means that the player closed the share sheet.
      if ((error as Error).name !== 'AbortError') this.copy();
    }
  }

  private async sendPicture(): Promise<void> {
    const { canvas } = this;
    const { game, score } = this.route.replay;
    const painter = await this.painting;
    if (!painter) return showNotice(PICTURE_FAILED);
    // The canvas is read on the click, as only then will Firefox ask the player for permission.
    if (!painter.isReadable(canvas)) return showNotice(CANVAS_UNREADABLE);
    const file = painter.pngOf(canvas, `${game}-${score}-points.png`);
    if (canShareFiles()) await this.share([file]);
    else saveFile(file.name, file);
  }
}
