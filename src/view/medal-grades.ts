/** The easiest first. */
export const MEDALS = ['bronze', 'silver', 'gold'] as const;
export type Medal = (typeof MEDALS)[number];
/** The result that wins each of bronze, silver and gold. */
export type Medals = Readonly<Record<Medal, number>>;
