import type { PanelContext } from '../panel.ts';
import type { CollisionPartners } from './collision-partners.ts';

/** What the inspector gives each of its parts. */
export interface InspectorContext extends PanelContext {
  readonly partners: CollisionPartners;
  select(this: void, id: number): void;
  /** Runs an edit, and shows the error if the edit is refused. */
  tryEdit(this: void, edit: () => void): void;
}
