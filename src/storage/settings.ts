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
    this.shelf.write(`setting/${name}`, value);
  }
}
