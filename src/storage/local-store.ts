import * as v from 'valibot';
import { unlessThrows } from '#engine';
import { CANT_SAVE, FROM_NEWER, SET_ASIDE } from './warnings.ts';

/** The name under which the arcade itself saves. Any other site has a name of its own. */
export const ARCADE_STORAGE = 'liftoff-arcade';
export const DAMAGED_PREFIX = 'damaged/';
/** Values under this prefix give way when any other needs their room. */
export const SPARE_PREFIX = 'spare/';
const FORMAT_VERSION = 1;
const Envelope = v.object({ version: v.literal(FORMAT_VERSION), data: v.unknown() });
const Newer = v.object({ version: v.pipe(v.number(), v.gtValue(FORMAT_VERSION)) });

/**
 * Named, versioned values in `localStorage`. A damaged value is copied aside when it is read, a
 * newer one is left alone, and one that can't be stored is kept in memory until the page closes.
 */
export class LocalStore {
  private readonly prefix: string;
  private readonly unsaved = new Map<string, string>();
  /** Values that must not be overwritten: from a newer version, or damaged with no room for a copy. */
  private readonly untouchable = new Set<string>();

  constructor(
    private readonly storage: () => Storage,
    private readonly warn: (text: string) => void,
    /** Begins every key, and names the site's database. */
    readonly siteName = ARCADE_STORAGE,
  ) {
    this.prefix = `${siteName}/`;
  }

  read<T>(name: string, schema: v.GenericSchema<unknown, T>): T | undefined {
    const text = this.rawText(name);
    if (text === null) return undefined;
    const stored = parseJson(text);
    const result = v.is(Envelope, stored) ? v.safeParse(schema, stored.data) : undefined;
    if (result?.success) return result.output;
    if (v.is(Newer, stored)) {
      this.untouchable.add(name);
      this.warn(FROM_NEWER);
    } else {
      this.setAside(name, text);
    }
    return undefined;
  }

  /** Stores a value. If that fails, the value is kept in memory and the player is warned. */
  write(name: string, data: unknown, schema: v.GenericSchema): void {
    // Reading first detects a damaged or newer value, which must not be overwritten.
    this.read(name, schema);
    if (this.tryToWrite(name, data)) return;
    this.unsaved.set(name, wrap(data));
    if (this.isWritable(name)) this.warn(CANT_SAVE);
  }

  /** Stores a value that is not essential, with no warning on failure. Returns whether it worked. */
  tryToWrite(name: string, data: unknown): boolean {
    const isStored = this.isWritable(name) && this.put(name, wrap(data));
    if (isStored) this.unsaved.delete(name);
    return isStored;
  }

  get isBlocked(): boolean {
    return this.attempt(Object.keys) === undefined;
  }

  /** Whether a reload would lose something. */
  get hasUnsaved(): boolean {
    return this.unsaved.size > 0;
  }

  remove(name: string): void {
    this.unsaved.delete(name);
    if (this.isWritable(name)) this.attempt((storage) => storage.removeItem(this.prefix + name));
  }

  names(startingWith: string): string[] {
    const keys = this.attempt(Object.keys)?.filter((key) => key.startsWith(this.prefix)) ?? [];
    const names = new Set([
      ...keys.map((key) => key.slice(this.prefix.length)),
      ...this.unsaved.keys(),
    ]);
    return [...names].filter((name) => name.startsWith(startingWith));
  }

  rawText(name: string): string | null {
    return this.unsaved.get(name) ?? this.storedText(name);
  }

  private setAside(name: string, text: string): void {
    this.warn(SET_ASIDE);
    let copy = 1;
    const nameOfCopy = (): string => `${DAMAGED_PREFIX}${name}/${copy}`;
    while (![null, text].includes(this.storedText(nameOfCopy()))) copy++;
    if (this.put(nameOfCopy(), text)) this.remove(name);
    else this.untouchable.add(name);
  }

  private isWritable(name: string): boolean {
    return !this.untouchable.has(name) && !v.is(Newer, parseJson(this.storedText(name) ?? ''));
  }

  private put(name: string, text: string): boolean {
    const tryToPut = (): boolean =>
      this.attempt((storage) => (storage.setItem(this.prefix + name, text), true)) ?? false;
    if (tryToPut()) return true;
    const spare = name.startsWith(SPARE_PREFIX) ? [] : this.names(SPARE_PREFIX);
    return spare.some((other) => (this.remove(other), tryToPut()));
  }

  private storedText(name: string): string | null {
    return this.attempt((storage) => storage.getItem(this.prefix + name)) ?? null;
  }

  /** A browser that blocks storage throws on any use of it, and a full one on a write. */
  private attempt<T>(use: (storage: Storage) => T): T | undefined {
    return unlessThrows(() => use(this.storage()));
  }
}

function wrap(data: unknown): string {
  return JSON.stringify({ version: FORMAT_VERSION, data });
}

function parseJson(text: string): unknown {
  return unlessThrows((): unknown => JSON.parse(text));
}
