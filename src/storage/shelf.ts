import * as v from 'valibot';

const PREFIX = 'liftoff-arcade/';
export const DAMAGED = 'damaged/';
/** These give way whenever anything else needs their room. */
export const EXPENDABLE = 'replay/';
const FORMAT_VERSION = 1;
const Envelope = v.object({ version: v.literal(FORMAT_VERSION), data: v.unknown() });
const Newer = v.object({ version: v.pipe(v.number(), v.gtValue(FORMAT_VERSION)) });

const CANT_SAVE = "This browser can't save, so new scores and replays last only until you leave.";
const SET_ASIDE = 'Some saved data was damaged and has been set aside. The rest is kept.';
const FROM_NEWER = 'Some saved data is from a newer version of the arcade, and is left as it is.';

/**
 * Named, versioned values in `localStorage`. It never writes over what it can't read, and what it
 * can't store lasts for the visit.
 */
export class Shelf {
  private readonly unsaved = new Map<string, string>();
  /** Stored values that must stay as they are. */
  private readonly untouchable = new Set<string>();
  private readonly said = new Set<string>();

  constructor(
    private readonly storage: () => Storage,
    private readonly warn: (text: string) => void,
  ) {}

  read<Schema extends v.GenericSchema>(
    name: string,
    schema: Schema,
  ): v.InferOutput<Schema> | undefined {
    const text = this.rawText(name);
    if (text === null) return undefined;
    const stored = parseJson(text);
    const result = v.is(Envelope, stored) ? v.safeParse(schema, stored.data) : undefined;
    if (result?.success) return result.output;
    if (v.is(Newer, stored)) {
      this.untouchable.add(name);
      this.sayOnce(FROM_NEWER);
    } else {
      this.setAside(name, text);
    }
    return undefined;
  }

  write(name: string, data: unknown, schema: v.GenericSchema): void {
    // Reading first finds out whether what is there may be replaced.
    this.read(name, schema);
    const text = JSON.stringify({ version: FORMAT_VERSION, data });
    this.unsaved.set(name, text);
    if (!this.isOurs(name)) return;
    if (this.store(name, text)) return void this.unsaved.delete(name);
    // An earlier, shorter replay would pass for the one that did not fit.
    if (name.startsWith(EXPENDABLE)) this.attempt((storage) => storage.removeItem(PREFIX + name));
    this.sayOnce(CANT_SAVE);
  }

  /** Whether a reload would lose something. */
  get hasUnsaved(): boolean {
    return this.unsaved.size > 0;
  }

  remove(name: string): void {
    this.unsaved.delete(name);
    if (this.isOurs(name)) this.attempt((storage) => storage.removeItem(PREFIX + name));
  }

  names(startingWith: string): string[] {
    const names = new Set([...this.storedNames(), ...this.unsaved.keys()]);
    return [...names].filter((name) => name.startsWith(startingWith));
  }

  rawText(name: string): string | null {
    return this.unsaved.get(name) ?? this.storedText(name);
  }

  /** Makes room, if it must, from the largest expendable values. Those last for the visit. */
  private store(name: string, text: string): boolean {
    if (this.put(name, text)) return true;
    if (name.startsWith(EXPENDABLE)) return false;
    const spare = this.storedNames()
      .filter((other) => other.startsWith(EXPENDABLE) && this.isOurs(other))
      .map((other) => ({ other, held: this.storedText(other) ?? '' }))
      .sort((a, b) => b.held.length - a.held.length);
    let freed = 0;
    for (const { other, held } of spare) {
      // If ample room was no help, lack of room is not the trouble.
      if (freed > 2 * (PREFIX + name + text).length) break;
      this.attempt((storage) => storage.removeItem(PREFIX + other));
      if (!this.unsaved.has(other)) this.unsaved.set(other, held);
      freed += held.length;
      if (this.put(name, text)) return true;
    }
    for (const { other, held } of spare) this.put(other, held);
    return false;
  }

  private setAside(name: string, text: string): void {
    this.sayOnce(SET_ASIDE);
    let copy = 1;
    const nameOfCopy = (): string => `${DAMAGED}${name}/${copy}`;
    while (![null, text].includes(this.storedText(nameOfCopy()))) copy++;
    if (this.put(nameOfCopy(), text)) this.remove(name);
    else this.untouchable.add(name);
  }

  private isOurs(name: string): boolean {
    return !this.untouchable.has(name) && !v.is(Newer, parseJson(this.storedText(name) ?? ''));
  }

  private put(name: string, text: string): boolean {
    return this.attempt((storage) => (storage.setItem(PREFIX + name, text), true)) ?? false;
  }

  private storedText(name: string): string | null {
    return this.attempt((storage) => storage.getItem(PREFIX + name)) ?? null;
  }

  private storedNames(): string[] {
    const keys = this.attempt((storage) => Object.keys(storage)) ?? [];
    return keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
  }

  /** A browser that blocks storage throws on any use of it, and a full one on a write. */
  private attempt<T>(use: (storage: Storage) => T): T | undefined {
    try {
      return use(this.storage());
    } catch {
      return undefined;
    }
  }

  private sayOnce(text: string): void {
    if (!this.said.has(text)) this.warn(text);
    this.said.add(text);
  }
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
