import { startRace } from '#app/races';
import { watchReplay } from '#app/replays';
import { isOwn } from '#app/rivals';
import { playerCountIn } from '#engine';
import type { Challenge } from '#links/challenge';
import type { CourseRun } from '#storage/rival-store';
import { button, div, el, hint, paragraph, picture, primaryButton, type Child } from '#view/ui/dom';
import { formatNumber, formatTicks, joinPresent } from '#view/ui/format';
import { describeLeaderboard, twistOf, unusualPilotIn } from '#view/ui/results';
import { MenuScene } from './menu-scene.ts';
import { controlsPicture } from './parts/controls-picture.ts';
import { courseTable, describeCourse, describeStanding } from './parts/course-table.ts';
import { needsWebGL } from './parts/device.ts';
import { gamePage } from './parts/header.ts';
import { rivalName, verdictLine } from './parts/verdict.ts';

const CHECKED = 'Score checked by playing the run again';
const UNCHECKED = 'Score unchecked: the link does not hold the run';

function whoLeads(runs: readonly CourseRun[]): Child {
  const [leader, second] = runs.toSorted((a, b) => b.score - a.score);
  // Another tab may have forgotten them all.
  if (!leader) return 'No runs yet';
  if (leader.score === second?.score) return 'A dead heat';
  return leader.name === undefined ? 'You lead' : [rivalName(leader.name), ' leads'];
}

/** One course: the challenges that came for it, and its table. It may be a friend's first visit. */
export class ChallengeScene extends MenuScene<'challenge'> {
  protected render(): Child {
    const { rivals, settings } = this.arcade.data;
    const { manifest, course, links } = this.route;
    const table = rivals.tableOf(course);
    const challenges = links.map(({ challenge }) => challenge).sort((a, b) => b.score - a.score);
    const theirs = challenges.filter((one) => !rivals.isOwnLink(one, settings.get('name')));
    const isFirstSight =
      challenges.length === 1 && table.length <= 1 && !(table.some(isOwn) && theirs[0]);
    const panel = isFirstSight
      ? this.poster(challenges[0], theirs.length === 0)
      : this.verdict(table, theirs);
    return gamePage(this.arcade, manifest, panel);
  }

  /** A single score to beat, with what a newcomer needs to try. */
  private poster(challenge: Challenge, isPlayersOwn: boolean): HTMLElement {
    const { arcade } = this;
    const { manifest } = this.route;
    const { score, ticks, assisted, options, replay, answers } = challenge;
    const run = arcade.data.rivals.runOf(challenge);
    const twist = twistOf(manifest, options);
    const pilot = unusualPilotIn(manifest, options);
    const facts = [
      `Lasted ${formatTicks(ticks)}`,
      describeLeaderboard(manifest, challenge),
      assisted && 'Assisted: played at a slower game speed',
      answers !== undefined && `In answer to ${formatNumber(answers)}`,
      isPlayersOwn && 'This is your own run',
    ];
    const watch =
      replay && button('Watch', () => watchReplay(arcade, manifest, async () => replay));
    const details = div(
      {},
      paragraph('lead', rivalName(run.name), ' challenges you'),
      el('h2', { class: 'target' }, `Beat ${formatNumber(score)}`),
      replay ? paragraph('checked', CHECKED) : paragraph('unchecked', UNCHECKED),
      hint(joinPresent(facts)),
      twist && hint(twist.text),
      pilot && hint(`${pilot.name}: ${pilot.text}`),
      this.startRow('Take the challenge', [run], watch),
      manifest.howToPlay && paragraph('hint goal', manifest.howToPlay.goal),
      // Two players are shown their controls as they join.
      playerCountIn(options) === 1 && controlsPicture(arcade.controls, manifest),
    );
    return div('panel poster', picture(manifest.card, 'hero'), details);
  }

  /** Who leads, the result against each challenge that has just come, and the table. */
  private verdict(table: readonly CourseRun[], challenges: readonly Challenge[]): HTMLElement {
    const { arcade } = this;
    const { manifest, course } = this.route;
    const own = table.find(isOwn);
    const sent = challenges.map((one) => arcade.data.rivals.runOf(one));
    const unlisted = sent.filter(({ id }) => !table.some((one) => one.id === id));
    const lines = sent.map((run, i) => {
      const isChecked = challenges[i].replay !== undefined;
      if (own) return verdictLine(own.score, run, { isChecked });
      return paragraph(
        'lead',
        rivalName(run.name),
        ` scored ${formatNumber(run.score)}`,
        !isChecked && ' (unchecked)',
      );
    });
    // Each name is raced once, and those who have just written come first.
    const senders = sent.filter(
      ({ name }, i) => !name || sent.findIndex((one) => one.name === name) === i,
    );
    const others = table.filter(
      (run) =>
        !isOwn(run) && !sent.some(({ id, name }) => id === run.id || (name && name === run.name)),
    );
    const summary = div(
      {},
      el('h2', { class: 'verdict' }, whoLeads([...table, ...unlisted])),
      hint(
        joinPresent([
          describeCourse(manifest, course),
          table.length > 1 && describeStanding(table),
        ]),
      ),
      lines,
      this.startRow(own ? 'Rematch' : 'Take the challenge', [...senders, ...others]),
    );
    return div('panel poster course-panel', summary, courseTable(arcade, manifest, table));
  }

  private startRow(label: string, rivals: readonly CourseRun[], extra?: Child): Child {
    const { arcade } = this;
    const { manifest, course } = this.route;
    if (!arcade.loader.canDraw(manifest)) return needsWebGL(manifest.title);
    return div(
      'row',
      primaryButton(label, () => startRace(arcade, manifest, course, rivals)),
      extra,
    );
  }
}
