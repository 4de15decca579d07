import type { Settings } from '#storage/settings';

const NAMES: Readonly<Partial<Record<string, string>>> = {
  ArrowUp: '▲',
  ArrowLeft: '◀',
  ArrowDown: '▼',
  ArrowRight: '▶',
  Escape: 'Esc',
  Backquote: '`',
  Backslash: '\\',
  BracketLeft: '[',
  BracketRight: ']',
  Comma: ',',
  Equal: '=',
  IntlBackslash: '<',
  Minus: '-',
  NumpadDecimal: 'Num .',
  Period: '.',
  Quote: "'",
  Semicolon: ';',
  Slash: '/',
};

interface LayoutSource {
  keyboard?: { getLayoutMap?(): Promise<ReadonlyMap<string, string>> };
}

/** The label printed on each key. Only Chromium has an API for it; elsewhere key presses reveal it. */
export class KeyLabels {
  private readonly known = new Map<string, string>();

  constructor(private readonly settings: Settings) {
    (navigator as LayoutSource).keyboard?.getLayoutMap?.().then(
      (layout) => layout.forEach((label, code) => this.known.set(code, label)),
      () => {},
    );
    addEventListener('keydown', (event) => this.learn(event), true);
  }

  of(code: string): string {
    // A full stop by itself is too small to see.
    return this.printedOn(code).replace(/^\.$/, 'Dot');
  }

  private printedOn(code: string): string {
    const printed = this.known.get(code) ?? this.settings.get('keyLabels')[code];
    // German ß would become two capitals.
    if (printed) return printed.toUpperCase().length === 1 ? printed.toUpperCase() : printed;
    const plain = code.replace(/^(Key|Digit)|(Left|Right)$/g, '').replace('Numpad', 'Num ');
    return NAMES[code] ?? plain.replace(/([a-z])([A-Z])/g, '$1 $2');
  }

  /** Keeps a key's label for later visits. */
  remember(code: string): void {
    const label = this.known.get(code);
    if (label) this.settings.set('keyLabels', { ...this.settings.get('keyLabels'), [code]: label });
  }

  private learn({ code, key, shiftKey, altKey }: KeyboardEvent): void {
    const isPlain = !shiftKey && !altKey && !code.startsWith('Numpad');
    if (isPlain && key.length === 1 && key !== ' ') this.known.set(code, key);
  }
}
