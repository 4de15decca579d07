// The player's things have cool colours, loot is gold, and whatever harms has a hot colour.
export const LOCK = 0x5dff7a;
export const GOLD = 0xffcf3f;
export const HOSTILE = 0xff2e63;
export const BEAM = 0xc77dff;
export const MINT = 0x6dffc4;
export const AMBER = 0xff9a2e;
/** The pale core of a bolt. */
export const CORE = 0xffe3ec;
export const GATE_COLOUR = 0xb79bff;
/** As the seats' badges, but deeper, since lights add up. */
export const SEAT_COLOURS = [0xff7a00, 0x0a7dff];

// The hulls of enemy fighters.
export const DARK = 0x2b2f45;
export const STEEL = 0x9aa6c4;
export const PALE = 0xf4f0ea;

// The hulls of bosses.
export const IRON = 0x3c4668;
export const GUNMETAL = 0x8792b2;
export const NIGHT = 0x20233a;
export const BRASS = 0xd9a03a;
export const EMBER = 0xff5a3c;
