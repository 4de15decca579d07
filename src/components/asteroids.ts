import type { World } from '../engine/world.ts';

export type Difficulty = 'easy' | 'medium' | 'hard';

export type AsteroidsStats = {
  score: number;
  level: number;
  danger: number;
  shielded: boolean;
};

export type AsteroidsWorld = World<AsteroidsStats, { difficulty: Difficulty }>;
