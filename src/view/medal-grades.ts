/** The easiest first. */
export const MEDALS = ['bronze', 'silver', 'gold'] as const;
export type Medal = (typeof MEDALS)[number];
/** The result that wins each of bronze, silver and gold. */
export interface Medals extends Readonly<Record<Medal, number>> {
  /** The least that a run gets if its stat `won` is set, whatever it scored. */
  readonly forAWin?: Medal;
}

/** An Overdrive game's medals, from a row for each rules version. Later versions use the last row. */
export function medalsByVersion(
  rows: readonly Medals[],
): (options: unknown, rulesVersion: number) => Medals {
  return (_options, rulesVersion) => rows[Math.min(rulesVersion, rows.length) - 1];
}
