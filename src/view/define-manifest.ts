import * as v from 'valibot';
import backdrop from '#assets/arcade/backdrop.svg';
import {
  AFunction,
  AName,
  ArcadeError,
  check,
  isRecord,
  recordOf,
  satisfying,
  unknownName,
  versionsOf,
} from '#engine';
import type { GameDefinition, GameVersions, World } from '#engine';
import type { GameRules, Manifest } from './manifest.ts';
import { boardOf } from './shapes/board.ts';
import { cardOf } from './shapes/card.ts';
import { capitalise } from './ui/format.ts';

/** A manifest as a game writes it. Only `rules` is required, and the rest has defaults. */
export interface ManifestSpec<W extends World = World> extends Partial<Omit<Manifest<W>, 'rules'>> {
  /** The game's definition, or all that its `versions.ts` exports. */
  readonly rules: GameDefinition<W> | GameVersions | GameRules;
}

const AUrl = satisfying('an imported file or a URL', (url: unknown) => typeof url === 'string');
const ASound = satisfying(
  'a list of ZzFX numbers, or an imported sound file',
  (sound: unknown) => typeof sound === 'string' || Array.isArray(sound),
);
const ANameList = v.array(AName, 'a list of names');
const AnyValue = v.unknown();

/** Every part is named, so that a misspelt one is refused. */
const PARTS = {
  rules: AnyValue,
  id: AName,
  title: AName,
  tagline: v.string('text'),
  accent: v.string('a CSS colour'),
  card: AUrl,
  backdrop: AUrl,
  icon: AUrl,
  pictures: recordOf(AUrl),
  sounds: recordOf(ASound),
  playArea: AFunction,
  rankBy: ANameList,
  oneTopTenFrom: v.number('a rules version'),
  remembers: ANameList,
  extraColumns: ANameList,
  loadView: AFunction,
  preload: AFunction,
  loadMusic: AFunction,
  loadSummary: AFunction,
  gameOverTitle: AFunction,
  gameOverLine: AFunction,
  runFacts: AFunction,
  medals: AFunction,
  movement: v.object({ control: v.picklist(['move', 'steer'], 'move or steer') }, 'an object'),
  howToPlay: v.object({ goal: v.string('text'), things: v.array(AnyValue, 'a list') }, 'an object'),
  getReady: v.object({ ticks: v.number('a number') }, 'an object'),
  storageName: AName,
  trimsPhaser: AnyValue,
  turnsOnPhones: AnyValue,
  is3D: AnyValue,
  theme: AnyValue,
  ignoresHeldButtons: AnyValue,
  missions: AnyValue,
  twists: AnyValue,
  builds: AnyValue,
  rescuedIn: AFunction,
  hasGhost: AnyValue,
  rivalFigure: AnyValue,
  overdriveOf: AnyValue,
  daily: AnyValue,
  legs: AnyValue,
} satisfies Record<keyof Manifest, v.GenericSchema>;

const SpecSchema = v.pipe(recordOf(AnyValue, Object.keys(PARTS)), v.partial(v.object(PARTS)));

/** Checks a manifest, and gives each missing part its default. A definition alone is enough. */
export function defineManifest<W extends World>(
  given: ManifestSpec<W> | GameDefinition<W>,
): Manifest<W> {
  const spec = (isRecord(given) && 'schedule' in given ? { rules: given } : given) as ManifestSpec;
  check('The manifest', SpecSchema, spec);
  const { rules } = spec;
  const hasLazyRules = isRecord(rules) && 'load' in rules;
  const complete = hasLazyRules ? (spec as Manifest) : withLoadedRules(spec);
  const missing = (['card', 'playArea', 'loadView'] as const).find((part) => !spec[part]);
  if (hasLazyRules && missing) {
    throw new ArcadeError(`A manifest whose rules are lazy needs its own ${missing}.`);
  }
  const { id } = complete.rules.versions[0];
  const { title = titleFor(id), tagline = '', accent = '#4fd8ff', rankBy = ['score'] } = spec;
  const defaults = { id, title, tagline, accent, rankBy, backdrop: spec.backdrop ?? backdrop };
  let { card } = spec;
  return {
    ...complete,
    ...defaults,
    // Drawing the default plays the game, which must not happen merely because its module loads.
    get card() {
      return (card ??= cardOf(complete.rules.versions.at(-1) as GameDefinition));
    },
  } as Manifest<W>;
}

/** Fills in the parts that can be worked out from the game's definition. */
function withLoadedRules(spec: ManifestSpec): Partial<Manifest> & Pick<Manifest, 'rules'> {
  const versions = versionsOf("The manifest's rules", spec.rules);
  const newest = versions[versions.length - 1];
  checkNames(spec, newest);
  const { placeOnHome, isTool } = spec.rules as GameVersions;
  return {
    movement: { control: 'move', label: 'Move' },
    ...spec,
    rules: { placeOnHome, isTool, versions, load: async () => versions },
    playArea: spec.playArea ?? (() => boardOf(newest)),
    loadView: spec.loadView ?? (async () => (await import('./shapes/view.ts')).load(newest)),
  };
}

/** Refuses a stat, an event or a kind that the game doesn't have. */
function checkNames(spec: ManifestSpec, { stats, events, kinds }: GameDefinition): void {
  const requireAll = (what: string, names: readonly string[], known: readonly string[]): void => {
    const unknown = names.find((name) => !known.includes(name));
    if (unknown) throw unknownName(what, unknown, known);
  };
  const { rankBy = [], remembers = [], sounds = {}, pictures = {} } = spec;
  requireAll(
    "stat in the manifest's rankBy or remembers,",
    [...rankBy, ...remembers],
    Object.keys(stats),
  );
  requireAll("event in the manifest's sounds,", Object.keys(sounds), events);
  // A view of the game's own may call its pictures anything.
  if (spec.loadView) return;
  requireAll("kind in the manifest's pictures,", Object.keys(pictures), Object.keys(kinds));
}

/** `star-catcher` becomes "Star Catcher". */
const titleFor = (id: string): string =>
  id
    .split(/[-_ ]+/)
    .map(capitalise)
    .join(' ');
