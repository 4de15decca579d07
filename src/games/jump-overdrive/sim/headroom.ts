import type { JumpOverdriveRules } from './rules.ts';

/** How far below the top of the view the camera keeps the highest fox. */
export const headroomOf = ({ view }: JumpOverdriveRules, playerCount: number): number =>
  playerCount > 1 ? view.headroomForTwo : view.foxHeadroom;
