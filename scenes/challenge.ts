import { watchReplay } from '#app/replays';
import { startRun } from '#app/runs';
import { playerCountIn } from '#engine';
import { button, div, el, hint, paragraph, picture, primaryButton, type Child } from '#view/ui/dom';
import { formatNumber, formatTicks, joinPresent } from '#view/ui/format';
import { describeLeaderboard, twistOf, unusualPilotIn } from '#view/ui/results';
import { MenuScene } from './menu-scene.ts';
import { controlsPicture } from './parts/controls-picture.ts';
import { needsWebGL } from './parts/device.ts';
import { gamePage } from './parts/header.ts';

const CHECKED = 'Score checked by playing the run again';
const UNCHECKED = 'Score unchecked: the run was too long for its link';

/** The screen that a challenge link opens. It may be a friend's first visit to the arcade. */
export class ChallengeScene extends MenuScene<'challenge'> {
  protected render(): Child {
    const { arcade } = this;
    const { manifest, challenge, rival } = this.route;
    const { name, score, ticks, assisted, options } = challenge;
    const twist = twistOf(manifest, options);
    const pilot = unusualPilotIn(manifest, options);
    const facts = [
      `Lasted ${formatTicks(ticks)}`,
      describeLeaderboard(manifest, challenge),
      assisted && 'Assisted: played at a slower game speed',
    ];
    const details = div(
      {},
      paragraph('lead', name ? el('bdi', {}, name) : 'A friend', ' challenges you'),
      el('h2', { class: 'target' }, `Beat ${formatNumber(score)}`),
      rival ? paragraph('checked', CHECKED) : paragraph('unchecked', UNCHECKED),
      hint(joinPresent(facts)),
      twist && hint(twist.text),
      pilot && hint(`${pilot.name}: ${pilot.text}`),
      arcade.loader.canDraw(manifest) ? this.startButtons() : needsWebGL(manifest.title),
      manifest.howToPlay && paragraph('hint goal', manifest.howToPlay.goal),
      // Two players are shown their controls as they join.
      playerCountIn(options) === 1 && controlsPicture(arcade.controls, manifest),
    );
    return gamePage(arcade, manifest, div('panel poster', picture(manifest.card, 'hero'), details));
  }

  private startButtons(): HTMLElement {
    const { arcade } = this;
    const { manifest, challenge, rival } = this.route;
    const { rulesVersion, seed, options, name, score, assisted } = challenge;
    const plan = { rulesVersion, seed, options, rival, challenger: { name, score, assisted } };
    return div(
      'row',
      primaryButton('Take the challenge', () => startRun(arcade, manifest, plan)),
      rival && button('Watch', () => watchReplay(arcade, manifest, rival)),
    );
  }
}
