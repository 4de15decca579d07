import * as v from 'valibot';
import { Count, isRecord } from '#engine';
import type { LocalStore } from './local-store.ts';

export const QUALITY_CHOICES = ['auto', 'high', 'medium', 'low'] as const;

export const GAME_SPEEDS = [1, 0.75, 0.5] as const;
export const MOTION_CHOICES = ['system', 'full', 'reduced'] as const;
export const HANDS = ['right', 'left'] as const;

const KEY_SETTINGS = ['keys', 'keysForTwo'] as const;
export type KeySetting = (typeof KEY_SETTINGS)[number];

const Percent = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(100));

const TextByName = v.record(v.string(), v.string());

/** Each setting's schema and default. */
const SCHEMAS = {
  musicVolume: v.optional(Percent, 50),
  muted: v.optional(v.boolean(), false),
  motion: v.optional(v.picklist(MOTION_CHOICES), 'system'),
  flashes: v.optional(v.boolean(), true),
  /** Whether a paused run counts down before it goes on. */
  countsDown: v.optional(v.boolean(), true),
  /** In the 3D games, whether pushing up steers down. */
  invertsY: v.optional(v.boolean(), false),
  gameSpeed: v.optional(v.picklist(GAME_SPEEDS), 1),
  /** The key that the player gave each action, by its physical position. */
  keys: v.optional(TextByName, {}),
  /** The same for two players. The second's actions end in 2, as in `fire2`. */
  keysForTwo: v.optional(TextByName, {}),
  /** The label printed on each chosen key, stored because only some browsers report it. */
  keyLabels: v.optional(TextByName, {}),
  /** For each model of gamepad, the control that the player gave each action. */
  pads: v.optional(v.record(v.string(), TextByName), {}),
  /** Which side of the screen the touch buttons are on. */
  hand: v.optional(v.picklist(HANDS), 'right'),
  quality: v.optional(v.picklist(QUALITY_CHOICES), 'auto'),
  volume: v.optional(Percent, 50),
  /** The chosen value of each game option, such as `difficulty`. */
  options: v.optional(TextByName, {}),
  /** The pilot of the next run, in any game that has pilots. Empty for the first of them. */
  pilot: v.optional(v.string(), ''),
  /** The second player's. */
  pilot2: v.optional(v.string(), ''),
  /** For each game, the heat of its next run. */
  heat: v.optional(v.record(v.string(), Count), {}),
  /** The games that have been played, and so need no How to play. */
  played: v.optional(v.array(v.string()), []),
  /** The name that is sent with the player's challenges. */
  name: v.optional(v.string(), ''),
  /** For each character, the id of the skin (on screen, "look") that it wears. */
  skins: v.optional(TextByName, {}),
};

export type SettingValues = {
  [Name in keyof typeof SCHEMAS]: v.InferOutput<(typeof SCHEMAS)[Name]>;
};

/** The settings in an export. One that the export lacks stays missing, and gets no default. */
export const SettingsSchema = v.object(
  Object.fromEntries(
    Object.entries(SCHEMAS).map(([name, { wrapped }]) => [name, v.optional(wrapped)]),
  ),
) as v.GenericSchema<unknown, Partial<SettingValues>>;

const hasContent = (value: unknown): boolean =>
  isRecord(value) ? Object.keys(value).length > 0 : value !== undefined;

/** Each setting is stored by itself, so two tabs that change different ones both keep theirs. */
export class Settings {
  /** Cached, because the view reads settings on every frame and storage is slow. */
  private cache: Partial<SettingValues> = {};

  constructor(private readonly localStore: LocalStore) {}

  /** Clears the cache. Call this when another tab has changed a setting. */
  reload(): void {
    this.cache = {};
  }

  get<Name extends keyof SettingValues>(name: Name): SettingValues[Name] {
    return (this.cache[name] ??= (this.stored(name) ??
      SCHEMAS[name].default) as SettingValues[Name]);
  }

  set<Name extends keyof SettingValues>(name: Name, value: SettingValues[Name]): void {
    this.cache[name] = value;
    this.localStore.write(`setting/${name}`, value, SCHEMAS[name].wrapped);
  }

  /** The settings that the player has changed, without the defaults. */
  chosen(): Partial<SettingValues> {
    const names = Object.keys(SCHEMAS) as (keyof SettingValues)[];
    return Object.fromEntries(names.map((name) => [name, this.stored(name)]));
  }

  /**
   * Merges in imported settings, and keeps those that the import lacks. Returns whether any were
   * imported. A game played in either browser counts as played.
   */
  adopt({ played = [], name, ...rest }: Partial<SettingValues>): boolean {
    if (played.length > 0) this.set('played', [...new Set([...this.get('played'), ...played])]);
    // One key can't do two things, so a local binding is dropped if an imported one uses its key.
    for (const setting of KEY_SETTINGS) {
      const taken = Object.values(rest[setting] ?? {});
      const free = Object.entries(this.get(setting)).filter(([, code]) => !taken.includes(code));
      if (taken.length > 0) this.set(setting, Object.fromEntries(free));
    }
    if (name) this.set('name', name);
    const others = Object.entries(rest).filter(([, value]) => hasContent(value));
    type Other = keyof typeof rest;
    for (const [setting, value] of others as [Other, SettingValues[Other]][]) {
      const merged =
        typeof value === 'object' ? { ...(this.get(setting) as object), ...value } : value;
      this.set(setting, merged);
    }
    return others.length > 0 || Boolean(name);
  }

  private stored(name: keyof SettingValues): unknown {
    return this.localStore.read<unknown>(`setting/${name}`, SCHEMAS[name].wrapped);
  }
}
