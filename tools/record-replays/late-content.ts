import type { GameInfo } from '#engine/game';
import type { RunState } from '#engine/state';

type Goal = (state: RunState) => boolean;
/** What a test replay should meet, each on some tick, by name. */
export type Goals = Readonly<Record<string, Goal>>;

const event =
  (type: string, kind?: string): Goal =>
  (state) =>
    state.events.some((happened) => happened.type === type && (!kind || happened.kind === kind));
const entity =
  (kind: string): Goal =>
  (state) =>
    state.entities.some((present) => present.kind === kind);
const reaches =
  (stat: string, least: number): Goal =>
  (state) =>
    Number(state.stats[stat]) >= least;
const victory: Goal = ({ status, stats }) => status === 'over' && stats.won === true;

const GOALS: Readonly<Record<string, Goals>> = {
  asteroids: {
    'level 10': reaches('level', 10),
    'a shield hit at level 5 or above': (state) =>
      reaches('level', 5)(state) && event('shieldLost')(state),
  },
  jump: {
    'a score past 5,000': ({ stats }) => stats.score > 5000,
    'a normal platform': event('bounced', 'normalPlatform'),
    'a moving platform': event('bounced', 'movingPlatform'),
    'a platform that breaks': event('broke'),
    'a platform that vanishes': event('vanished'),
    'a spring': event('bounced', 'spring'),
  },
  space: {
    'level 5': reaches('level', 5),
    'a bolt': entity('alienBolt'),
    'a comet': entity('comet'),
    "a planet's pull": event('pulled'),
  },
  'asteroids-overdrive': {
    'the worm beaten': event('bossDown', 'worm'),
    'the warden beaten': event('bossDown', 'warden'),
    'stage 12': reaches('stage', 12),
    'game over': event('gameOver'),
  },
  'jump-overdrive': {
    'the UFO beaten': event('bossDown', 'ufo'),
    'a jetpack': event('collected', 'jetpack'),
    'a rescue': event('rescued'),
    'stage 6': reaches('stage', 6),
    'game over': event('gameOver'),
  },
  'space-overdrive': {
    'a slingshot': event('slingshot'),
    'a bolt turned back': event('deflected'),
    'a formation wiped out': event('wiped'),
    'the mothership beaten': event('bossDown', 'mothership'),
    victory,
  },
  voyage: {
    'a whole crew': ({ stats }) => stats.crew === 3,
    'the worm beaten': event('bossDown', 'worm'),
    victory,
  },
};

const ANY_GAME: Goals = {
  'a minute of play, or the end': ({ tick, status }) => tick >= 3600 || status === 'over',
};

const winAndPlayOn: Goals = { 'a win': event('won'), 'game over': event('gameOver') };

/** From version 2 on, these take the place of a game's goals above, as its stages are dealt. */
const GOALS_WITH_BUILDS: Readonly<Partial<Record<string, Goals>>> = {
  'asteroids-overdrive': winAndPlayOn,
  'jump-overdrive': winAndPlayOn,
  'space-overdrive': { 'a bolt turned back': event('deflected'), victory },
  voyage: { 'a richer way': ({ stats }) => String(stats.route).includes('2'), victory },
};

export function goalsOf({ id, rulesVersion }: GameInfo): Goals {
  const withBuilds = rulesVersion > 1 && GOALS_WITH_BUILDS[id];
  return withBuilds ? { ...withBuilds, 'an evolution': event('evolved') } : (GOALS[id] ?? ANY_GAME);
}

/** For the second replay of a game that can be won. */
export const LOSSES: Readonly<Record<string, Goals>> = {
  'space-overdrive': {
    'a boss beaten': event('bossDown'),
    defeat: ({ status, stats }) => status === 'over' && !stats.won,
  },
  voyage: {
    'defeat in the last leg': ({ status, stats }) =>
      status === 'over' && stats.leg === 3 && !stats.won,
  },
};

/** Follows one run. `unmet` names the late content that it has yet to meet. */
export function watchLateContent(goals: Goals): {
  unmet: Set<string>;
  see: (state: RunState) => void;
} {
  const unmet = new Set(Object.keys(goals));
  const see = (state: RunState): void =>
    unmet.forEach((name) => goals[name](state) && unmet.delete(name));
  return { unmet, see };
}

/** What the replay of a Voyage for two must hold. */
export const WIN_FOR_TWO: Goals = {
  'a revival': event('revived'),
  "a bounce off the partner's head": event('headBounced'),
  'a cut of the tether': event('cut'),
  'a crossed lock-on': event('crossed'),
  'a win': victory,
};
