import { ArcadeError } from '#engine';
import { readLink } from '#links/challenge';
import { courseIn } from '#links/course';
import { fragmentsIn, holdsChallenge } from '#links/fragment';
import { SEARCHED_LENGTH } from '#links/unwrap';
import { courseKey } from '#storage/rival-store';
import { formatNumber } from '#view/ui/format';
import { showNotice } from '#view/ui/notices';
import type { Arcade } from './arcade.ts';
import type { TaskProgress } from './background-playback.ts';
import { withLoadingScreen, type Prepared } from './loading.ts';
import { manifestFor, verifyByPlaying } from './replays.ts';
import type { OpenedLink } from './routes.ts';

// Opening course links and challenges.

/** Opens a pasted link. A live run is first paused and saved, so a bad link returns to Pause. */
export function openLink(arcade: Arcade, text: string): void {
  const { navigator } = arcade;
  if (['boot', 'splash', 'play'].includes(navigator.screen)) navigator.goBack();
  withLoadingScreen(arcade, undefined, (progress) => prepareLink(arcade, text, progress));
}

export async function prepareLink(arcade: Arcade, text: string, progress: TaskProgress): Prepared {
  if (holdsChallenge(text)) return prepareChallenges(arcade, text, progress);
  const query = courseIn(text, arcade.games.versions);
  if (!query) {
    throw new ArcadeError(
      'That holds no challenge or course. Copy all of the link, with its part from "#" or "?" on.',
    );
  }
  return () => {
    const { urlParameters, records } = arcade.data;
    urlParameters.follow(query);
    // A tool, such as the stress scene, has no landing page and starts only on a page load.
    if (urlParameters.manifest?.rules.isTool)
      return location.assign(urlParameters.linkTo(urlParameters.manifest.id));
    // Reads the player's own best run on this seed, which may be raced as a ghost.
    void records.refresh(urlParameters.seed);
    arcade.navigator.openLandingPage(urlParameters.manifest);
  };
}

async function check(
  arcade: Arcade,
  fragment: string,
  progress: TaskProgress,
): Promise<OpenedLink> {
  const challenge = readLink(fragment, arcade.games.versions);
  const manifest = manifestFor(arcade, challenge.game);
  if (challenge.replay) await verifyByPlaying(arcade, manifest, challenge.replay, progress);
  return { fragment, challenge };
}

/** Takes every challenge in a text. A bad one is named, and doesn't keep the others out. */
async function prepareChallenges(arcade: Arcade, text: string, progress: TaskProgress): Prepared {
  const readers = fragmentsIn(text);
  const links: OpenedLink[] = [];
  const notices: string[] = [];
  for (const [i, read] of readers.entries()) {
    try {
      if (!progress.isCancelled) links.push(await check(arcade, read(), progress));
    } catch (error) {
      if (readers.length === 1 || !(error instanceof ArcadeError)) throw error;
      notices.push(`Link ${i + 1} of ${readers.length} was not taken. ${error.message}`);
    }
  }
  if (links.length === 0) throw new ArcadeError(notices[0]);
  if (text.length > SEARCHED_LENGTH && readers.length > 1)
    notices.push(
      `Only the first ${formatNumber(SEARCHED_LENGTH)} characters were searched for links.`,
    );
  await arcade.data.scores.refresh(links.map(({ challenge }) => challenge.seed));
  return () => {
    const { screen, session } = arcade.navigator.runRoute ?? {};
    const leavesSavedRun =
      screen === 'pause' && !session?.isTampered && session?.simulation.world.tick !== 0;
    if (leavesSavedRun) notices.push('Your run is saved. Continue it from Home.');
    show(arcade, links);
    for (const notice of notices) showNotice(notice);
  };
}

/** Links on one course open on that course, and links on several open the Rivals page. */
function show(arcade: Arcade, links: readonly OpenedLink[]): void {
  const { navigator, data } = arcade;
  for (const { challenge, fragment } of links) {
    if (challenge.replay) void data.rivals.remember(challenge, fragment, data.settings.get('name'));
  }
  const { challenge: course } = links[0];
  const manifest = manifestFor(arcade, course.game);
  if (links.every(({ challenge }) => courseKey(challenge) === courseKey(course)))
    return navigator.openLandingPage(manifest, { screen: 'challenge', manifest, course, links });
  navigator.openLandingPage(undefined, { screen: 'rivals' });
  const unchecked = links.filter(({ challenge }) => !challenge.replay).length;
  const leftOut =
    unchecked > 0 ? ` ${unchecked} held no run to check: open those one at a time.` : '';
  showNotice(`Opened ${links.length} links.${leftOut}`);
}
