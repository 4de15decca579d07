import { dailyLeaderboardOf } from '#app/achievements';
import { openEarlierDays } from '#app/earlier-days';
import { startRun } from '#app/runs';
import { dailySeed, seedDaysBefore } from '#storage/daily';
import { button, div, el, hint, linkButton, picture, span, type Child } from '#view/ui/dom';
import { formatDailyDate } from '#view/ui/format';
import { medalAndScore } from '#view/ui/medals';
import { pilotIn } from '#view/ui/results';
import { MenuScene } from './menu-scene.ts';
import { describeDaily } from './parts/daily.ts';

/** The daily runs of earlier days, each with the player's best. */
export class EarlierDaysScene extends MenuScene<'earlier-days'> {
  protected override defaultControl(): HTMLElement | undefined {
    return this.root.querySelector<HTMLElement>('.day') ?? undefined;
  }

  protected render(): Child {
    const { manifest, days, rulesVersion } = this.route;
    const after = seedDaysBefore(days[0], -1);
    const show = (before: number, version: number | undefined) => (): void =>
      openEarlierDays(this.arcade, manifest, before, version);
    const earlierRules = manifest.rules.versions.at(-2)?.rulesVersion;
    const rulesLink = rulesVersion
      ? linkButton('Current rules', show(after, undefined))
      : earlierRules !== undefined && linkButton('Earlier rules', show(after, earlierRules));
    const newer = show(Math.min(dailySeed(), seedDaysBefore(after, -days.length)), rulesVersion);
    return div(
      'panel wide',
      el('h1', {}, 'Earlier days'),
      hint(`Daily runs of ${manifest.title}. They don't count for the streak. `, rulesLink),
      div(
        'days',
        days.map((seed) => this.day(seed)),
      ),
      div(
        'row sticky',
        after < dailySeed() && button('Newer', newer),
        button('Older', show(days[days.length - 1], rulesVersion)),
        button('Close', this.back, { class: 'button primary' }),
      ),
    );
  }

  private day(seed: number): HTMLElement {
    const { arcade } = this;
    const { achievements, records } = arcade.data;
    const { manifest, rulesVersion: asked } = this.route;
    const daily = asked
      ? dailyLeaderboardOf(manifest, seed, asked)
      : achievements.dailyOf(manifest, seed);
    const [pilot, best] = [pilotIn(manifest, daily.options), records.bestOnSeed(daily, seed)];
    const plan = { isDaily: true, earlierDay: seed, rulesVersion: daily.rulesVersion };
    const label = [
      pilot && picture(pilot.picture),
      span('when', formatDailyDate(seed), el('small', {}, ` ${describeDaily(manifest, daily)}`)),
      best && span('best', medalAndScore(manifest, best)),
    ];
    return button(label, () => startRun(arcade, manifest, plan), {
      class: 'button day',
      name: String(seed),
    });
  }
}
