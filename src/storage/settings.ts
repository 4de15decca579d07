import * as v from 'valibot';
import type { Shelf } from './shelf.ts';

export const QUALITY_CHOICES = ['auto', 'high', 'medium', 'low'] as const;

const SCHEMAS = {
  quality: v.picklist(QUALITY_CHOICES),
  volume: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(100)),
  /** The chosen value of each game option, such as `difficulty`. */
  options: v.record(v.string(), v.string()),
  /** The games that have been played, and so need no How to play. */
  played: v.array(v.string()),
};

export const SettingsSchema = v.partial(v.object(SCHEMAS));

export type SettingValues = {
  [Name in keyof typeof SCHEMAS]: v.InferOutput<(typeof SCHEMAS)[Name]>;
};

const DEFAULTS: SettingValues = { quality: 'auto', volume: 50, options: {}, played: [] };

/** Each setting is stored by itself, so two tabs that change different ones both keep theirs. */
export class Settings {
  /** The view asks on every frame, and storage is slow. */
  private cache: Partial<SettingValues> = {};

  constructor(private readonly shelf: Shelf) {}

  /** Forgets what it has read, for when another tab has written. */
  reload(): void {
    this.cache = {};
  }

  get<Name extends keyof SettingValues>(name: Name): SettingValues[Name] {
    return (this.cache[name] ??=
      (this.shelf.read(`setting/${name}`, SCHEMAS[name]) as SettingValues[Name] | undefined) ??
      DEFAULTS[name]);
  }

  set<Name extends keyof SettingValues>(name: Name, value: SettingValues[Name]): void {
    this.cache[name] = value;
    this.shelf.write(`setting/${name}`, value, SCHEMAS[name]);
  }

  /** Those that the player has set. */
  chosen(): Partial<SettingValues> {
    const entries = Object.entries(SCHEMAS).map(([name, schema]) => [
      name,
      this.shelf.read(`setting/${name}`, schema),
    ]);
    return Object.fromEntries(entries) as Partial<SettingValues>;
  }

  /** The given settings win, and a game played in either place counts as played. */
  merge({ played = [], ...others }: Partial<SettingValues>): void {
    this.set('played', [...new Set([...this.get('played'), ...played])]);
    for (const [name, value] of Object.entries(others)) {
      if (value !== undefined) this.set(name as keyof SettingValues, value);
    }
  }
}
