import * as v from 'valibot';
import type { Shelf } from './shelf.ts';

const SCHEMAS = {
  volume: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(100)),
  /** The chosen value of each game option, such as `difficulty`. */
  options: v.record(v.string(), v.string()),
  /** The games that have been played, and so need no How to play. */
  played: v.array(v.string()),
};

export type SettingValues = {
  [Name in keyof typeof SCHEMAS]: v.InferOutput<(typeof SCHEMAS)[Name]>;
};

const DEFAULTS: SettingValues = { volume: 50, options: {}, played: [] };

/** Each setting is stored by itself, so two tabs that change different ones both keep theirs. */
export class Settings {
  constructor(private readonly shelf: Shelf) {}

  get<Name extends keyof SettingValues>(name: Name): SettingValues[Name] {
    const stored = this.shelf.read(`setting/${name}`, SCHEMAS[name]);
    return (stored as SettingValues[Name] | undefined) ?? DEFAULTS[name];
  }

  set<Name extends keyof SettingValues>(name: Name, value: SettingValues[Name]): void {
    this.shelf.write(`setting/${name}`, value);
  }
}
