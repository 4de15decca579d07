import { messageOf, unknownName } from '../engine/errors.ts';
import { parseOption, SEED, type Options, type OptionSpecs } from '../engine/options.ts';
import { outlineOf } from '../games/catalogue.ts';
import type { Presentation } from '../view/presentation.ts';

/** What chat apps leave on the end of a link that closed a sentence, a bracket or a quotation. */
const TRAILING = /[\s.,;:!?)\]}>"'*_~…’”»]+$/;

/** A seed, with the rules and options that make it one course. */
export interface Course {
  readonly seed?: number;
  readonly rulesVersion?: number;
  readonly options?: Options;
}

/** What the URL fixes for this visit. A bad parameter is reported, and left at its default. */
export class Visit {
  readonly presentation: Presentation | undefined;
  readonly profile: boolean;
  seed: number | undefined;
  /** Called when the link has changed. */
  onChange = (): void => {};
  private readonly parameters: URLSearchParams;
  /** If set, the rest binds this game alone. */
  private readonly boundGame: string | undefined;
  private rulesVersion: number | undefined;
  private readonly options: Record<string, string | number> = {};

  constructor(
    search: string,
    presentations: readonly Presentation[],
    private readonly report: (problem: string) => void,
  ) {
    this.parameters = new URLSearchParams(search.replace(/&(amp(;|%3B))+/gi, '&'));
    const ids = presentations.map(({ id }) => id);
    const readGame = (id: string): string => {
      if (!ids.includes(id)) throw unknownName('game', id, ids);
      return id;
    };
    const game = this.read('game', readGame);
    this.presentation = presentations.find(({ id }) => id === game);
    this.seed = this.read('seed', (text) => Number(parseOption('seed', SEED, text)));
    this.profile = [...this.parameters.keys()].some(
      (name) => name.replace(TRAILING, '') === 'profile',
    );
    const specs: OptionSpecs = Object.assign({}, ...ids.map((id) => outlineOf(id).options));
    for (const [name, spec] of Object.entries(specs)) {
      const value = this.read(name, (text) => parseOption(name, spec, text));
      if (value !== undefined) this.options[name] = value;
    }
    const bound = (this.boundGame = this.read('for', readGame));
    if (!bound) return;
    this.rulesVersion =
      this.read('rules', (text) => outlineOf(bound, Number(text)).rulesVersion) ?? 1;
  }

  courseOf(game: string): Course {
    if ((this.boundGame ?? game) !== game) return {};
    return { seed: this.seed, rulesVersion: this.rulesVersion, options: this.options };
  }

  /** From now on each run has a course of its own. */
  leaveCourse(): void {
    this.seed = this.rulesVersion = undefined;
    for (const name of ['seed', 'rules']) this.parameters.delete(name);
    if (this.boundGame) for (const name of Object.keys(this.options)) this.setOption(name);
    this.parameters.delete('for');
    this.onChange();
  }

  /** With no value, the player's setting holds again. */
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

  /** The address at which a reload comes back to a game's landing page, or with none, to Home. */
  linkTo(game: string | undefined): URL {
    if (game) this.parameters.set('game', game);
    else this.parameters.delete('game');
    const url = new URL(location.href);
    url.search = this.parameters.toString();
    return url;
  }

  private read<T>(name: string, parse: (text: string) => T): T | undefined {
    const text = this.parameters.get(name);
    if (text === null) return undefined;
    let problem: unknown;
    for (const attempt of [text, text.replace(TRAILING, '')]) {
      try {
        const value = parse(attempt);
        this.parameters.set(name, attempt);
        return value;
      } catch (error) {
        problem ??= error;
      }
    }
    this.report(`The link's ${name} was ignored. ${messageOf(problem)}`);
    return undefined;
  }
}

/** Home's address. */
export function siteLink(): string {
  const { origin, pathname } = new URL(location.href);
  return origin + pathname;
}

/** A link that starts this game on this course, and binds no other game. */
export function courseLink(
  game: string,
  { seed, rulesVersion, options }: Required<Course>,
): string {
  const rules = rulesVersion > 1 ? { rules: rulesVersion } : {};
  const parameters = Object.entries({ game, seed, ...options, ...rules, for: game });
  const url = new URL(siteLink());
  url.search = new URLSearchParams(
    parameters.map(([name, value]) => [name, String(value)]),
  ).toString();
  return url.href;
}
