/** The easiest first. */
export const MEDALS = ['bronze', 'silver', 'gold'] as const;
export type Medal = (typeof MEDALS)[number];
export type Medals = Readonly<Record<Medal, number>>;
