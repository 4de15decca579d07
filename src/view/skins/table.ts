import type { Medal } from '../medal-grades.ts';

/** The characters that the player can be, and can choose a skin for. */
export const FIGURES = ['fox', 'rocket', 'ship'] as const;
export type Figure = (typeof FIGURES)[number];

/** What unlocks a skin: a number of the figure's missions, or a medal in a number of games. */
export type Price =
  | { readonly missions: number }
  | { readonly medal: Medal; readonly games: number };

/** A skin, which the menus call a look. A skin changes only the picture, never the rules. */
export interface Skin {
  /** The player's choice is saved by this id, so it never changes. */
  readonly id: string;
  readonly name: string;
  /** Absent for the figure's default skin, which is free. */
  readonly price?: Price;
  /** A colour for each part of the figure. The SVG files are drawn in the first skin's colours. */
  readonly paint: Readonly<Record<string, string>>;
  /** SVG that takes the place of the art's `<!--extra-->`. */
  readonly extra?: string;
}

/** The skin that the player has chosen for each figure. */
export type Outfit = Readonly<Record<Figure, Skin>>;

/** The parts of each figure, in the order in which a skin lists their colours. */
const PARTS = {
  fox: ['fur', 'shade', 'hatching', 'sheen', 'scarf'],
  rocket: ['hull', 'shade', 'trim', 'sheen', 'glass'],
  ship: ['hull', 'panel', 'trim', 'accent', 'canopy'],
};

/** The hat or pattern that a skin adds, by the skin's name. */
const EXTRAS: Readonly<Partial<Record<string, string>>> = {
  'Arctic fox':
    '<path d="M25 17q1-10 9.500-10T44 17Z" fill="#e8425a"/><path d="M24 16q10.500-3 21 0v4q-10.500-3-21 0Z" fill="#fff"/><circle cx="34.500" cy="5" r="3.200" fill="#fff"/>',
  'Ranger fox':
    '<path d="M26 17l2-10q6.500-3 13 0l2 10Z" fill="#4f9a52"/><path d="M18 19q16-7 34 0q-17 3-34 0Z" fill="#3c7d44"/><path d="M39 13q2-9 9-11q-1 9-9 11Z" fill="#ffd75e" stroke-width="1.200"/>',
  'Bubblegum fox':
    '<path d="M34 14l-9-6q-3 6 0 12ZM34 14l9-6q3 6 0 12Z" fill="#8a6bff"/><circle cx="34" cy="14" r="2.800" fill="#c9baff"/>',
  'Ninja fox':
    '<path d="M18 23q-8-6-14-3l5 3-4 5q8 0 13-3Z" fill="#ff3b4e" stroke-width="1.300"/><path d="M19 20.500q16-5 30-.5l3 4q-18-4-35 1Z" fill="#ff3b4e" stroke-width="1.300"/>',
  'Royal fox':
    '<path d="M26 18l-2-12 6 5 4.500-9 4.500 9 6-5-2 12q-8.500-3-17 0Z" fill="#ffe66b"/><circle cx="34.500" cy="12.500" r="2" fill="#ff3b6e" stroke="none"/>',
  'Chequered rocket':
    '<path d="M-24-9h48m-40 8h48m-56 8h48" stroke="#f0283c" stroke-width="8" stroke-dasharray="8" stroke-linecap="butt"/>',
  'Mint rocket': '<path d="M-4-34v62m8 0v-62" stroke="#fff" stroke-width="4"/>',
  'Hornet rocket':
    '<path d="M-24-10q24 6 48 0m-48 15q24 8 48 0" fill="none" stroke="#2b2a45" stroke-width="6"/>',
  'Flame rocket':
    '<path d="M-24-20l3 26 5-13 4 21 5-14 7 19 7-19 5 14 4-21 5 13 3-26Z" fill="#ffb020" stroke="none"/>',
  'Starlight rocket':
    '<path d="M-15-13l1.500 4.500 4.500 1.500-4.500 1.500-1.500 4.500-1.500-4.500-4.500-1.500 4.500-1.500Zm30 13l1.500 4.500 4.500 1.500-4.500 1.500-1.500 4.500-1.500-4.500-4.500-1.500 4.500-1.500Zm-27 7l1 3 3 1-3 1-1 3-1-3-3-1 3-1Z" fill="#fff" stroke="none"/>',
};

function skin(figure: Figure, word: string, colours: string, price?: Price): Skin {
  const [id, name] = [word.toLowerCase(), `${word} ${figure}`];
  const paint = colours.split(' ').map((colour, i) => [PARTS[figure][i], `#${colour}`]);
  return { id, name, price, paint: Object.fromEntries(paint), extra: EXTRAS[name] };
}

export const SKINS: Readonly<Record<Figure, readonly Skin[]>> = {
  fox: [
    skin('fox', 'Red', 'ff7f50 e55a3c c9472f ffc39b 22b8b0'),
    skin('fox', 'Arctic', 'cfe6ff 9dc0ee 7ea4dc f4faff e8425a', { missions: 1 }),
    skin('fox', 'Ranger', 'd9995b b3733c 8d5528 f3cf9f 6fae3f', { medal: 'bronze', games: 3 }),
    skin('fox', 'Bubblegum', 'ff9fd0 ee6fb0 cf4f92 ffd9ec 8a6bff', { missions: 6 }),
    skin('fox', 'Ninja', '8f9ab8 6c7698 525b7d c5cde3 3a4166', { medal: 'gold', games: 1 }),
    skin('fox', 'Royal', 'ffc247 ea9a22 c47a12 ffe9ad 7b3fd4', { missions: 13 }),
  ],
  rocket: [
    skin('rocket', 'White', 'fffdf4 dbe3ff ff9a3d ffe2a0 2450ff'),
    skin('rocket', 'Chequered', 'fffdf4 dbe3ff f0283c ff8f8f 2450ff', { missions: 1 }),
    skin('rocket', 'Mint', 'a8f5d8 6fd9b8 12957f 5fe0c0 14306e', { medal: 'silver', games: 1 }),
    skin('rocket', 'Hornet', 'ffdd3c e8b416 2b2a45 5a5880 1fb6ff', { missions: 6 }),
    skin('rocket', 'Flame', '4a6bff 2f49c9 ff5a1f ffd23c c8f4ff', { medal: 'gold', games: 3 }),
    skin('rocket', 'Starlight', '7b4fe0 5733b5 ffc53d fff2b8 9ff3ff', { missions: 13 }),
  ],
  ship: [
    skin('ship', 'White', 'e0ebfa 172966 4fd9ff ff7a24 1a8ce6'),
    skin('ship', 'Crimson', 'f0384a f4f0f0 ffd75e fff4dc 3fd0ff', { missions: 1 }),
    skin('ship', 'Viper', '9be24f 17351f eaff5c 1f2933 ffb02e', { medal: 'silver', games: 4 }),
    skin('ship', 'Cobalt', '3f6bff dfe9ff 8ff3ff ffe14d ff9a3d', { missions: 6 }),
    skin('ship', 'Phantom', '4a4470 15122b ff5df0 5dffd2 ff8af5', { medal: 'gold', games: 7 }),
    skin('ship', 'Golden', 'ffc53d 6b3d0f fff6c9 ffffff 7b3fd4', { missions: 13 }),
  ],
};

/** An unknown skin id gives the figure's first skin. */
export function outfitOf(chosen: Readonly<Record<string, string>>): Outfit {
  const worn = FIGURES.map((figure) => [
    figure,
    SKINS[figure].find(({ id }) => id === chosen[figure]) ?? SKINS[figure][0],
  ]);
  return Object.fromEntries(worn) as Outfit;
}

/** Recolours the SVG text of one of a figure's pictures in a skin. */
export function repaint(svg: string, figure: Figure, { paint, extra = '' }: Skin): string {
  const swaps = new Map(PARTS[figure].map((part) => [SKINS[figure][0].paint[part], paint[part]]));
  return svg
    .replace(/"(#\w{6})"/g, (_, colour: string) => `"${swaps.get(colour) ?? colour}"`)
    .replaceAll('<!--extra-->', extra);
}
