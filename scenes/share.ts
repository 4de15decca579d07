import { siteLink } from '#app/url-parameters';
import { writeLink } from '#links/challenge';
import { MAX_NAME_LENGTH, tidyName } from '#links/names';
import { localScopeOf } from '#links/local-address';
import { button, div, el, hint, primaryButton, smallButton, type Child } from '#view/ui/dom';
import { saveFile } from '#view/ui/files';
import { formatNumber, formatTicks, joinPresent } from '#view/ui/format';
import { showNotice } from '#view/ui/notices';
import type * as Painter from '#view/ui/result-picture';
import { describeLeaderboard } from '#view/ui/results';
import { MenuScene } from './menu-scene.ts';
import { copyResultButton } from './parts/daily.ts';
import { onEnter, textField } from './parts/fields.ts';
import { copyCourseButton, copyText, localLinkAdvice, saveReplay } from './parts/sharing.ts';

const WHOLE_RUN_NOTE =
  'The link holds your whole run. A friend can watch it, and race it on the same course.';
const TOO_LONG_NOTE =
  'This run is too long for a link, so the link holds its course and score, marked as unchecked. Send the replay file to prove it.';
const LONG_FOR_CHATS_NOTE =
  'This link is too long for some chats, such as Discord. There, send the short link, whose score is unchecked, or the replay file.';
/** Discord ends a message at 2,000 characters, and the link needs room for a few words. */
const CHAT_LENGTH = 1900;
const CLIPBOARD_BLOCKED = 'The clipboard is blocked, so copy the link from its box by hand.';
const PICTURE_FAILED = 'The picture could not be made. The link works without it.';
const CANVAS_UNREADABLE =
  "Your browser's privacy settings scramble pictures that a page draws. Allow this site canvas data and press again, or take a screenshot.";
const PASTE_INSTRUCTIONS = 'Paste this into Open in your own Liftoff Arcade:';

const PICTURE_SIZE = { width: 1200, height: 630 };

const canShareFiles = (): boolean =>
  navigator.canShare?.({ files: [new File([], 'result.png', { type: 'image/png' })] }) ?? false;

/** Makes a challenge link and a picture for a run, with the player's name if given. */
export class ShareScene extends MenuScene<'share'> {
  private link!: HTMLInputElement;
  private canvas!: HTMLCanvasElement;
  private note!: HTMLElement;
  private shortLinkButton!: HTMLElement;
  /** The picture-painting module, downloaded on demand. Undefined if downloading or painting failed. */
  private painting: Promise<typeof Painter | undefined> = Promise.resolve(undefined);

  protected render(): Child {
    const { settings } = this.arcade.data;
    const { manifest, replay, outcome, answers } = this.route;
    const hasShareSheet = 'share' in navigator;
    const name = textField(
      `Your name, if you like (up to ${MAX_NAME_LENGTH} characters)`,
      { value: settings.get('name'), dir: 'auto', autocomplete: 'nickname' },
      (typed) => {
        settings.set('name', tidyName(typed));
        this.showLink(this.writeLink(false));
      },
    );
    onEnter(name.input, () => this.focus(this.defaultControl()));
    const link = textField('Challenge link', { readonly: true });
    this.link = link.input;
    this.link.addEventListener('focus', () => this.link.select());
    this.canvas = el('canvas', { ...PICTURE_SIZE, role: 'img', 'aria-label': this.shareText });
    this.note = hint();
    this.shortLinkButton = smallButton(
      'Copy short link',
      () => void copyText(this.writeLink(true).link, 'Short link'),
    );
    const written = this.writeLink(false);
    this.arcade.data.rivals.keepShared(outcome, written);
    this.showLink(written);
    const copy = (): void => this.copy();
    const pictureLabel = canShareFiles() ? 'Share with picture' : 'Save picture';
    const form = div(
      {},
      el('h1', {}, answers ? 'Send it back' : 'Challenge a friend'),
      this.note,
      name.field,
      link.field,
      div(
        'row',
        hasShareSheet
          ? primaryButton('Share', () => void this.share())
          : primaryButton('Copy link', copy),
        button('Close', this.back),
      ),
      div(
        'row wraps',
        hasShareSheet && smallButton('Copy link', copy),
        smallButton(pictureLabel, () => void this.sendPicture()),
        this.shortLinkButton,
        this.arcade.data.achievements.extendsStreak(outcome) &&
          copyResultButton(this.arcade, manifest, outcome),
        smallButton('Save replay', () => saveReplay(replay)),
        copyCourseButton(replay),
      ),
    );
    return div('panel poster', this.canvas, form);
  }

  private get shareText(): string {
    const { manifest, replay, answers } = this.route;
    const reply = answers ? `I answered ${formatNumber(answers.score)}. ` : '';
    return `${reply}Beat my ${formatNumber(replay.score)} in ${manifest.title}!`;
  }

  private get name(): string {
    return tidyName(this.arcade.data.settings.get('name'));
  }

  private writeLink(isShort: boolean): ReturnType<typeof writeLink> {
    const { replay, answers } = this.route;
    return writeLink(replay, siteLink(), this.name, { answers: answers?.score, isShort });
  }

  /** Shows the link, and paints the picture for the present name. */
  private showLink({ link, holdsRun }: ReturnType<typeof writeLink>): void {
    const { canvas, name } = this;
    const { manifest, replay, outcome, answers } = this.route;
    this.link.value = link;
    const advice = localLinkAdvice(link);
    const isLong = link.length > CHAT_LENGTH;
    const warning = holdsRun ? isLong && LONG_FOR_CHATS_NOTE : TOO_LONG_NOTE;
    this.note.textContent = joinPresent([warning, advice], ' ') || WHOLE_RUN_NOTE;
    this.shortLinkButton.hidden = !isLong;
    const leaderboardName = describeLeaderboard(manifest, replay);
    const facts = [formatTicks(replay.ticks), leaderboardName, replay.assisted && 'Assisted'];
    const notes = [name && `by ${name}`, joinPresent(facts)].filter(Boolean);
    // Each waits for the last, which could otherwise finish later and put the old name back.
    this.painting = this.painting
      .then(() => import('#view/ui/result-picture'))
      .then(async (painter) => {
        await painter.paintResult(canvas, manifest, outcome, notes, answers);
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
    try {
      await navigator.share({ text, url, ...(files && { files }) });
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
    if (!canShareFiles()) return saveFile(file.name, file);
    // Beside a picture, apps make the link a caption, and may cut or drop it. So it is copied too.
    this.copy();
    await this.share([file]);
  }
}
