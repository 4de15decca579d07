import * as v from 'valibot';

const PREFIX = 'liftoff-arcade/';
const FORMAT_VERSION = 1;
const Envelope = v.object({ version: v.literal(FORMAT_VERSION), data: v.unknown() });

/** Named, versioned values in `localStorage`. What it refuses to hold lasts for the visit. */
export class Shelf {
  private readonly unsaved = new Map<string, string>();
  private warned = false;

  constructor(
    private readonly storage: () => Storage,
    private readonly warn: (text: string) => void,
  ) {}

  read<Schema extends v.GenericSchema>(
    name: string,
    schema: Schema,
  ): v.InferOutput<Schema> | undefined {
    try {
      const text = this.unsaved.get(name) ?? this.storage().getItem(PREFIX + name);
      return text === null ? undefined : v.parse(schema, v.parse(Envelope, JSON.parse(text)).data);
    } catch {
      return undefined;
    }
  }

  write(name: string, data: unknown): void {
    const text = JSON.stringify({ version: FORMAT_VERSION, data });
    try {
      this.storage().setItem(PREFIX + name, text);
      this.unsaved.delete(name);
    } catch {
      this.unsaved.set(name, text);
      if (!this.warned) this.warn("This browser can't save, so scores last only until you leave.");
      this.warned = true;
    }
  }

  remove(name: string): void {
    this.unsaved.delete(name);
    if (this.storedNames().includes(name)) this.storage().removeItem(PREFIX + name);
  }

  names(startingWith: string): string[] {
    const names = new Set([...this.storedNames(), ...this.unsaved.keys()]);
    return [...names].filter((name) => name.startsWith(startingWith));
  }

  private storedNames(): string[] {
    try {
      const keys = Object.keys(this.storage()).filter((key) => key.startsWith(PREFIX));
      return keys.map((key) => key.slice(PREFIX.length));
    } catch {
      return [];
    }
  }
}
