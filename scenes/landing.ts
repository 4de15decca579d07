import { startRun, startRunForTwo } from '#app/runs';
import { steersSideways } from '#view/manifest';
import {
  button,
  div,
  hint,
  picture,
  primaryButton,
  quietButton,
  smallButton,
  type Child,
} from '#view/ui/dom';
import { joinPresent } from '#view/ui/format';
import { describeApartFromPilotAndHeat } from '#view/ui/results';
import { MenuScene } from './menu-scene.ts';
import { backupOffer } from './parts/backup.ts';
import { controlsPicture } from './parts/controls-picture.ts';
import { fullscreenButton, needsWebGL, tiltSwitch } from './parts/device.ts';
import { legend } from './parts/legend.ts';
import { openButtons } from './parts/opening.ts';
import { pilotAndHeatChoice } from './parts/pilot-and-heat-choice.ts';
import { topTenPanel } from './parts/top-ten.ts';
import { continueButtons } from './parts/continue-buttons.ts';
import { gamePage } from './parts/header.ts';

export class LandingScene extends MenuScene<'landing'> {
  protected render(): Child {
    const { arcade } = this;
    const { navigator, controls, loader } = arcade;
    const { manifest } = this.route;
    // On a site of one game this page is Home too, and has more buttons.
    const { isHome } = navigator;
    const minorButton = isHome ? smallButton : button;
    const settings = minorButton('Settings', () => navigator.push({ screen: 'settings' }));
    const howTo = manifest.howToPlay && minorButton('How to play', () => this.openHowTo());
    const choices = loader.canDraw(manifest) ? pilotAndHeatChoice(arcade, manifest) : undefined;
    const launchPanel = div(
      `panel launch ${choices ? 'with-choices' : ''}`,
      this.preview(choices?.children.length ?? 0),
      choices,
      steersSideways(manifest) && tiltSwitch(controls.tilt),
      loader.canDraw(manifest) ? this.startButtons() : needsWebGL(manifest.title),
      div(isHome ? 'row wraps' : 'row', settings, howTo, isHome && openButtons(arcade)),
    );
    const columns = div('columns', launchPanel, topTenPanel(arcade, manifest));
    const offer = isHome && arcade.data.isOfferingBackup && backupOffer(arcade);
    return gamePage(arcade, manifest, [offer, columns], fullscreenButton(quietButton));
  }

  /** With a choice of both pilot and heat, there is no room for the picture. */
  private preview(choiceCount: number): Child {
    const { manifest } = this.route;
    const { howToPlay } = manifest;
    return [
      howToPlay && !howToPlay.opensFirst
        ? legend(howToPlay)
        : choiceCount < 2 && picture(manifest.card, 'hero'),
      !howToPlay?.opensFirst && controlsPicture(this.arcade.controls, manifest),
    ];
  }

  /** An unfinished run is offered first. Starting a new run does not discard the unfinished one. */
  private startButtons(): Child {
    const { arcade } = this;
    const { manifest } = this.route;
    const [latest, ...earlier] = arcade.data.scores
      .unfinished(manifest.id)
      .map((result) => continueButtons(arcade, manifest, result));
    const showEarlier = (): void => {
      more.replaceWith(...earlier);
      this.focus(earlier[0].querySelector('button') ?? undefined);
    };
    const more = smallButton(`${earlier.length} more waiting`, showEarlier);
    const buttonFor = (playerCount: number): typeof button =>
      !latest && arcade.data.playerCountIn(manifest) === playerCount ? primaryButton : button;
    const play = buttonFor(1)('Play game!', () => this.play());
    const forTwo =
      arcade.data.canSeatTwo(manifest) &&
      buttonFor(2)('Two players', () => startRunForTwo(arcade, manifest));
    const starts = forTwo ? div(latest ? 'row starts' : 'row starts sticky', play, forTwo) : play;
    return [latest, earlier.length > 0 && more, starts, this.fixedSeedNote()];
  }

  /** If the URL fixes the course (a seed, with its rules and options), says so, with a way back to random seeds. */
  private fixedSeedNote(): Child {
    const { data, navigator } = this.arcade;
    const { manifest } = this.route;
    const { seed } = data.urlParameters.courseOf(manifest.id);
    if (seed === undefined) return undefined;
    // The pilot and the heat are shown above, where they can be changed.
    const leaderboardName = describeApartFromPilotAndHeat(manifest, data.leaderboardOf(manifest));
    const leave = (): void => {
      data.urlParameters.leaveCourse();
      navigator.refresh();
    };
    return div(
      'course',
      hint(`The link fixes the course: ${joinPresent([`seed ${seed}`, leaderboardName], ', ')}.`),
      smallButton('Play any course', leave),
    );
  }

  private openHowTo(): void {
    const { manifest } = this.route;
    const { howToPlay } = manifest;
    if (howToPlay) this.arcade.navigator.push({ screen: 'how-to', manifest, howToPlay });
  }

  private play(): void {
    const { manifest } = this.route;
    if (manifest.howToPlay?.opensFirst && !this.arcade.data.hasPlayed(manifest)) this.openHowTo();
    else startRun(this.arcade, manifest);
  }
}
