import {
  ArcadeError,
  findIn,
  parseReplay,
  Playback,
  playerCountIn,
  Simulation,
  Timeline,
  unlessThrows,
} from '#engine';
import type { GameDefinition, PlayableReplay } from '#engine';
import { dailySeed, isDaily } from '#storage/daily';
import { unpack, type Packed } from '#storage/packing';
import { randomUint32 } from '#storage/random';
import type { Leaderboard, Result } from '#storage/results';
import { legsOf, type Manifest } from '#view/manifest';
import { describeResult } from '#view/ui/results';
import type { Arcade } from './arcade.ts';
import { dailyLeaderboardOf } from './achievements.ts';
import { withLoadingScreen } from './loading.ts';
import { PlaySession, type PlaySetup, type Rival, type RunPlan } from './play-session.ts';
import { withRules } from './replays.ts';
import type { Route } from './routes.ts';
import { resultOf } from './scores.ts';
import type { Session } from './session.ts';
import { playInSlices } from './background-playback.ts';
import { MissionCounter } from './mission-counter.ts';
import { loadRivals } from './rival-ghosts.ts';

// Starting, continuing, restarting and ending a run.

/** Opens a game at its landing page. A tool, such as the stress scene, starts beside the workbench. */
export function openGame(arcade: Arcade, manifest?: Manifest): void {
  arcade.navigator.openLandingPage(manifest);
  if (!manifest?.rules.isTool) return;
  arcade.workbench.set(true);
  startRun(arcade, manifest);
}

export function startRun(
  arcade: Arcade,
  manifest: Manifest,
  plan: RunPlan = {},
  lastResult?: string,
): void {
  const { data, loader } = arcade;
  if (!loader.canDraw(manifest)) return arcade.navigator.openLandingPage(manifest);
  const [leaderboard, seed] = courseFor(arcade, manifest, plan);
  const start = (versions: readonly GameDefinition[], ownBestReplay?: Packed): void => {
    data.markPlayed(manifest);
    const definition = findIn(versions, leaderboard.game, leaderboard.rulesVersion);
    const timeline = new Timeline(new Simulation(definition, { ...leaderboard.options, seed }));
    const ghost = plan.ghost ?? readGhost(definition, ownBestReplay);
    resume(arcade, newPlay(arcade, manifest, timeline, { plan, ghost, lastResult }));
  };
  const racesOwnGhost = manifest.hasGhost && !plan.ghost && !plan.rivals;
  const best = racesOwnGhost ? data.records.bestOnSeed(leaderboard, seed) : undefined;
  const inMemory = best && data.records.replaysInMemory(best);
  const loadedRules = loader.codeOf(legsOf(manifest)[0])?.versions;
  if (loadedRules && (!best || inMemory)) return start(loadedRules, inMemory?.replay);
  // Drops the previous run from the path, so that cancelling the download can't return to it.
  if (arcade.navigator.runRoute) arcade.navigator.openLandingPage(manifest);
  withLoadingScreen(arcade, manifest, async () => {
    const versions = await loader.load(manifest);
    // If the ghost can't be read from storage, the run starts without it.
    const stored = best && (await data.records.replaysOf(best).catch(() => undefined));
    return () => {
      start(versions, stored?.replay);
      // Going back from a run pauses it, for a player who left during the download.
      if (!document.hasFocus()) arcade.navigator.goBack();
    };
  });
}

/** Opens the joining screen, and then starts a run for two. */
export function startRunForTwo(arcade: Arcade, manifest: Manifest): void {
  const proceed = (): void => startRun(arcade, manifest, { playerCount: 2 });
  arcade.controls.seats.clear();
  arcade.navigator.push({ screen: 'join', manifest, proceed });
}

/** Starts a new run. An unfinished practice run restarts from the tick where practice began. */
export function restartRun(arcade: Arcade, play: PlaySession): void {
  const { manifest, simulation, setup } = play;
  if (setup.practisedFrom !== undefined && arcade.navigator.screen !== 'game-over') {
    return practise(arcade, play, setup.practisedFrom);
  }
  arcade.data.scores.finish(play);
  startRun(arcade, manifest, setup.plan, describeResult(manifest, resultOf(play, simulation)));
}

/** A practice run: a copy of `session` that plays on from `tick`, and sets no record. */
export function practiceFrom(arcade: Arcade, session: Session, tick: number): PlaySession {
  const timeline = session.timeline.fork();
  timeline.seek(tick);
  const course = { ...session.leaderboard, seed: session.simulation.world.seed };
  const plan = session instanceof PlaySession ? session.setup.plan : course;
  return newPlay(arcade, session.manifest, timeline, { plan, practisedFrom: timeline.tick });
}

export function practise(arcade: Arcade, session: Session, tick: number): void {
  resume(arcade, practiceFrom(arcade, session, tick));
}

/** Replays a saved, unfinished run up to where the player left it, and pauses there. */
export function continueRun(arcade: Arcade, manifest: Manifest, id: string): void {
  const { records, scores, achievements } = arcade.data;
  withLoadingScreen(arcade, manifest, async (progress) => {
    const result = await scores.findUnfinished(id);
    if (!result) throw new ArcadeError('That run was finished in another tab.');
    const stored = await records.replaysOf(result);
    // Outside the `try`, so that a failed download is not reported as a damaged run.
    await arcade.loader.load(manifest, Infinity);
    try {
      const playable = await withRules(arcade, manifest, scores.readReplay(result, stored.replay));
      const playback = new Playback(playable);
      const timeline = new Timeline(playback.simulation);
      const attempts = achievements.attemptsIn(manifest, result);
      const missionCounter = new MissionCounter(playback.simulation, attempts);
      await playInSlices(playback, Infinity, progress);
      const ghost = readGhost(playable.definition, stored.rival);
      const others = arcade.data.rivalStore.runs.filter((run) =>
        result.moreRivals?.includes(run.id),
      );
      const moreRivals = await loadRivals(arcade, manifest, others);
      const setup = { id, ghost, missionCounter, plan: planOf(result, ghost, moreRivals) };
      return () => openPaused(arcade, newPlay(arcade, manifest, timeline, setup));
    } catch (error) {
      if (!(error instanceof ArcadeError)) throw error;
      throw new ArcadeError(
        `That run can't be continued. ${error.message} End it to count its score.`,
      );
    }
  });
}

/** Makes a play session, with the player's missions, skins and settings filled in. */
export function newPlay(
  { data }: Arcade,
  manifest: Manifest,
  timeline: Timeline,
  setup: Partial<PlaySetup>,
): PlaySession {
  const { achievements, settings, scores, unlockStore } = data;
  return new PlaySession(manifest, timeline, {
    ...setup,
    missionCounter:
      setup.missionCounter ??
      new MissionCounter(timeline.simulation, achievements.attemptsIn(manifest)),
    skinsAtStart: achievements.ownedSkins(),
    unlocksAtStart: unlockStore.keys,
    gameSpeed: () => settings.get('gameSpeed'),
    beforeTampering: (play) => scores.checkpoint(play),
  });
}

export function openPaused({ navigator }: Arcade, session: PlaySession): void {
  navigator.openLandingPage(session.manifest, { screen: 'pause', session });
}

/** Plays on. A run for two first waits at the joining screen, if a seat has no device. */
export function resume(arcade: Arcade, session: PlaySession): void {
  const { manifest, simulation } = session;
  const { playerCount, options } = simulation.world;
  const proceed = (): void => {
    // The view's hints show each seat's controls.
    arcade.display.redraw();
    resume(arcade, session);
  };
  const route: Route =
    playerCount > 1 && !arcade.controls.seats.isFull
      ? { screen: 'join', manifest, options, proceed }
      : { screen: session.readyTicksLeft > 0 ? 'splash' : 'play', session };
  arcade.navigator.openLandingPage(manifest, { screen: 'pause', session }, route);
}

export function finishRun({ navigator, data }: Arcade, session: PlaySession): void {
  data.scores.finish(session);
  session.simulation.isSealed = true;
  const openedAt = performance.now();
  navigator.openLandingPage(session.manifest, { screen: 'game-over', session, openedAt });
}

export function quitRun({ navigator, data }: Arcade, play: PlaySession): void {
  data.scores.finish(play);
  navigator.openLandingPage(play.manifest);
}

/** The leaderboard and seed of a new run. What `plan` leaves out comes from the URL or Settings. */
function courseFor(
  { data }: Arcade,
  manifest: Manifest,
  plan: RunPlan,
): [Leaderboard, seed: number] {
  if (plan.isDaily) {
    const { earlierDay: day = dailySeed(), rulesVersion } = plan;
    if (rulesVersion) return [dailyLeaderboardOf(manifest, day, rulesVersion), day];
    return [data.achievements.dailyOf(manifest, day), day];
  }
  const usual = data.leaderboardOf(manifest, plan.playerCount);
  const { rulesVersion = usual.rulesVersion, options = usual.options } = plan;
  const seed = plan.seed ?? data.urlParameters.courseOf(manifest.id).seed ?? randomUint32();
  return [{ ...usual, rulesVersion, options }, seed];
}

/** The plan of a continued run, so that Restart keeps any seed that the player chose. */
function planOf(
  result: Result,
  ghost: PlayableReplay | undefined,
  moreRivals: readonly Rival[],
): RunPlan {
  const { course, seed, options, rulesVersion = 1, challenger } = result;
  const rivals = challenger && [{ ...challenger, ghost }, ...moreRivals];
  if (course === 'race') return { seed, options, rulesVersion, ghost, rivals };
  if (course === 'fixed') return { seed, options, rulesVersion, rivals };
  if (result.late) return { isDaily: true, earlierDay: seed, rulesVersion };
  const playerCount = playerCountIn(options);
  return { isDaily: playerCount === 1 && isDaily(result), playerCount };
}

/** Returns undefined for a damaged replay, so that the run starts without a ghost. */
function readGhost(definition: GameDefinition, packed?: Packed): PlayableReplay | undefined {
  return packed && unlessThrows(() => parseReplay(unpack(packed), [definition]), ArcadeError);
}
