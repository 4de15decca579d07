import { buttonsWith, el, paragraph, type Child } from '#view/ui/dom';
import type { Arcade } from '../arcade.ts';
import type { Session } from '../session.ts';
import type { LegProfile } from './profiler/profile.ts';

/** The inspector's selection. It is kept across seeks and legs. */
export interface EntitySelection {
  /** An entity's serial id. */
  id: number | undefined;
  search: string;
}

export interface PanelContext {
  readonly arcade: Arcade;
  readonly session: Session;
  readonly selection: EntitySelection;
  readonly profile: LegProfile;
  /** Holds the run at that tick. */
  goTo(this: void, tick: number): void;
  /** Opens the inspector with this selection. */
  inspect(this: void, selection: Partial<EntitySelection>): void;
  /** Aborts when the world is replaced or the workbench closes. */
  readonly signal: AbortSignal;
}

/** A tab of the workbench, or a part of a tab. Tabs are made afresh for each world. */
export interface Panel {
  readonly element: HTMLElement;
  /** Called a few times a second while its tab shows. */
  update(): void;
  /** Called after every drawn frame. */
  frame?(isShowing: boolean): void;
}

export const toolButton = buttonsWith({ class: '' });
export const linkButton = buttonsWith({ class: 'link' });

export const note = (text?: string): HTMLElement => paragraph('note', text);

/** A table row whose first cell is its heading. Each of `cells` is the contents of another cell. */
export function tableRow(heading: Child, cells: readonly Child[]): HTMLTableRowElement {
  const others = cells.map((contents) => el('td', {}, contents));
  return el('tr', {}, el('th', { scope: 'row' }, heading), others);
}

/** Leaves the table alone if it already has these rows in this order. */
export function showRows(body: HTMLElement, rows: readonly HTMLElement[]): void {
  const isSame =
    rows.length === body.children.length && rows.every((row, i) => row === body.children[i]);
  if (!isSame) body.replaceChildren(...rows);
}

/** Formats a number for a field: at most three decimals, or with an exponent if it is huge. */
export function formatValue(value: number): string {
  return Math.abs(value) < 1e10 ? String(Number(value.toFixed(3))) : value.toExponential(2);
}
