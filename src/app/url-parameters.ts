import { findIn, messageOf, optionSpecsFor, parseOption, SEED, unknownName } from '#engine';
import type { GameInfo, Options, OptionSpecs } from '#engine';
import { holdsChallenge } from '#links/fragment';
import { TRAILING, unwrap } from '#links/unwrap';
import { gameInfoOf, type Manifest } from '#view/manifest';

/** Normalises a name, so that `Doodle Jump`, `doodle-jump` and `DoodleJump` all match. */
const simplify = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, '');

/** A course is everything that fixes a run before any input: seed, rules version and options. */
export interface Course {
  readonly seed?: number;
  readonly rulesVersion?: number;
  readonly options?: Options;
}

/** The game, seed and options in the page's URL. A bad parameter is reported and ignored. */
export class UrlParameters {
  manifest: Manifest | undefined;
  /** Whether the URL has `profile`, which opens the workbench. */
  opensWorkbench = false;
  seed: number | undefined;
  /** Called when the parameters have changed, so that the address bar can be updated. */
  onChange = (): void => {};
  /** The query that the address bar should show. */
  private parameters!: URLSearchParams;
  /** The URL's `for` parameter. If set, the seed and options apply to this game only. */
  private boundGame: string | undefined;
  /** The rules version that the URL fixes, of the one game that it names. */
  private rules: GameInfo | undefined;
  private options: Record<string, string | number> = {};

  constructor(
    search: string,
    private readonly manifests: readonly Manifest[],
    private readonly report: (problem: string) => void,
  ) {
    this.follow(search);
  }

  /** Reads a new query string, replacing the previous one. */
  follow(search: string): void {
    const { manifests } = this;
    const ids = manifests.map(({ id }) => id);
    const specsByGame = manifests.map((manifest) => optionSpecsFor(gameInfoOf(manifest)));
    const specs: OptionSpecs = Object.assign({}, ...specsByGame);
    const names = ['game', 'seed', 'for', 'rules', 'profile', ...Object.keys(specs)];
    this.parameters = repairQuery(search, names);
    const readGame = (text: string): string => {
      const isMeant = (name: string): boolean => simplify(name) === simplify(text);
      const found = manifests.find(({ id, title }) => isMeant(id) || isMeant(title));
      if (!found) throw unknownName('game', text, ids);
      return found.id;
    };
    const game = this.read('game', readGame);
    this.manifest = manifests.find(({ id }) => id === game);
    this.seed = this.read('seed', (text) => Number(parseOption('seed', SEED, text)));
    this.opensWorkbench = this.parameters.has('profile');
    this.options = {};
    for (const [name, spec] of Object.entries(specs)) {
      const value = this.read(name, (text) => parseOption(name, spec, text.toLowerCase()));
      if (value !== undefined) this.options[name] = value;
    }
    const versions = manifests.flatMap(({ rules }) => rules.versions);
    const bound = (this.boundGame = this.read('for', readGame));
    const owner = bound ?? game;
    const readRules = (text: string): number =>
      findIn(versions, String(owner), Number(text)).rulesVersion;
    // A copied course names its rules unless they are the first, so old links keep their course.
    const rulesVersion = (owner && this.read('rules', readRules)) || (bound ? 1 : undefined);
    this.rules = owner && rulesVersion ? findIn(versions, owner, rulesVersion) : undefined;
    this.reportNewerOptions(versions);
  }

  courseOf(game: string): Course {
    if ((this.boundGame ?? game) !== game) return {};
    const rulesVersion = this.rules?.id === game ? this.rules.rulesVersion : undefined;
    return { seed: this.seed, rulesVersion, options: this.options };
  }

  /** Forgets the URL's seed and rules version, so that each run gets a random seed. */
  leaveCourse(): void {
    this.seed = this.rules = undefined;
    for (const name of ['seed', 'rules']) this.parameters.delete(name);
    if (this.boundGame) for (const name of Object.keys(this.options)) this.setOption(name);
    this.parameters.delete('for');
    this.onChange();
  }

  /** Sets an option in the URL. With no value, removes it, so that the player's setting applies. */
  setOption(name: string, value?: string | number): void {
    if (value === undefined) {
      delete this.options[name];
      this.parameters.delete(name);
    } else {
      this.options[name] = value;
      this.parameters.set(name, String(value));
    }
    this.onChange();
  }

  /** The URL of a game's landing page, or of Home if no game is given. */
  linkTo(game: string | undefined): URL {
    if (game) this.parameters.set('game', game);
    else this.parameters.delete('game');
    const url = new URL(location.href);
    url.search = this.parameters.toString();
    return url;
  }

  /** Reports each option that the game has, but not under the rules version that the URL fixes. */
  private reportNewerOptions(versions: readonly GameInfo[]): void {
    if (!this.rules) return;
    const { id, rulesVersion } = this.rules;
    const options = optionSpecsFor(this.rules);
    for (const name of Object.keys(optionSpecsFor(findIn(versions, id)))) {
      if (name in options || !(name in this.options)) continue;
      this.report(
        `The link's ${name} was ignored. Rules version ${rulesVersion} of ${id} has none.`,
      );
    }
  }

  private read<T>(name: string, parse: (text: string) => T): T | undefined {
    const text = this.parameters.get(name);
    if (text === null) return undefined;
    let problem: unknown;
    // The second attempt drops any punctuation that a chat app left on the end.
    for (const attempt of [text, text.replace(TRAILING, '')]) {
      try {
        const value = parse(attempt);
        this.parameters.set(name, String(value));
        return value;
      } catch (error) {
        problem ??= error;
      }
    }
    this.report(`The link's ${name} was ignored. ${messageOf(problem)}`);
    return undefined;
  }
}

/** Repairs a query that mail or chat has mangled. Parameters not in `names` are kept unchanged. */
function repairQuery(search: string, names: readonly string[]): URLSearchParams {
  const repaired = new URLSearchParams();
  const knownPairs: string[] = [];
  for (const pair of search.replace(/^\?|(?<=&)(amp(;|%3B))+/gi, '').split('&')) {
    const [name = ''] = /\w+/.exec(unwrap(pair).replaceAll(' ', '').toLowerCase()) ?? [];
    if (names.includes(name)) knownPairs.push(pair);
    // A challenge lands in the query if its `#` was escaped. It is opened elsewhere, so is dropped.
    else if (!holdsChallenge(pair))
      new URLSearchParams(pair).forEach((v, k) => repaired.append(k, v));
  }
  // A tracker may add its own query with a second `?`.
  const [query] = unwrap(knownPairs.join('&')).replaceAll(' ', '').replaceAll('?', '&').split('#');
  for (const [name, value] of new URLSearchParams(query))
    repaired.append(name.toLowerCase().replace(TRAILING, ''), value.trim());
  return repaired;
}

/** The URL of Home, for sharing: `ARCADE_URL` if the build set it, or else this page's. */
export function siteLink(): string {
  const { origin, pathname } = new URL(import.meta.env.ARCADE_URL || location.href);
  return origin + pathname;
}

/** A link that starts this game on this course, and affects no other game. */
export function courseLink(game: string, course: Required<Course>): string {
  const { seed, rulesVersion, options } = course;
  const rules = rulesVersion > 1 ? { rules: rulesVersion } : {};
  const parameters = Object.entries({ game, seed, ...options, ...rules, for: game });
  const url = new URL(siteLink());
  for (const [name, value] of parameters) url.searchParams.set(name, String(value));
  return url.href;
}
