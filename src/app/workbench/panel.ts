import type { GameView } from '../../view/presentation.ts';
import type { Viewport } from '../../view/viewport.ts';
import type { Session } from '../session.ts';

export interface PanelContext {
  readonly session: Session;
  readonly view: GameView;
  readonly viewport: Viewport;
  /** Aborts when the run or the workbench goes. */
  readonly signal: AbortSignal;
}

/** One tab of the workbench, made afresh for each run. */
export interface Panel {
  readonly element: HTMLElement;
  /** Called a few times a second while its tab shows. */
  update(): void;
  /** Called after every drawn frame. */
  frame?(isShowing: boolean): void;
}
