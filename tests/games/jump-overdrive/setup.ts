import { Gate } from '#components/overdrive';
import type { Simulation } from '#engine/simulation';
import { codeOf } from '#engine/string-codes';
import { findGame } from '#games/index';
import { deriveGame } from '#engine/derive';
import type { JumpOverdriveRules } from '#games/jump-overdrive/sim/rules';
import type { Motion, Run } from '#index';
import { begin, put, stats, until, type Setting } from '../../support/overdrive.ts';
import { player } from '../../support/runs.ts';

export * from '../../support/overdrive.ts';

export const GAME = 'jump-overdrive';
export const definition = findGame(GAME, 1);
export const rules = definition.rules as JumpOverdriveRules;
export const stagePlans = rules.stageOrder.map((id) => rules.stages[id]);
export const { width: WIDTH, height: HEIGHT } = rules.view;
/** From a platform's centre to that of a fox that stands on it. */
export const STANDING = (rules.platform.height + rules.player.height) / 2;

export const simulate = (setting?: Setting) => begin(definition, setting);

export const placed = (chunk: string, gap = 100) => ({
  chunk,
  gap,
  isMirrored: false,
  shift: 0,
});

/** The game with other chunks. An arena among the first stage's brings the UFO. */
export const withChunks = (dealChunks: JumpOverdriveRules['dealChunks']) =>
  deriveGame(definition, { rules: { dealChunks, stages: { sunnyMeadow: { boss: 'ufo' } } } });

/** A tower whose every stage is these chunks. */
export const towerOf = (chunks: string[], setting?: Setting) =>
  begin(
    withChunks(() => chunks.map((chunk) => placed(chunk))),
    setting,
  );

export const moveFox = (run: Run, fields: Motion) => run.edit(player(run).id, fields);
export const cameraY = (run: Run) => Number(stats(run).cameraY);
export const score = (run: Run) => Number(stats(run).score);
export const kinds = (list) => list.map(({ kind }) => kind);
export const ids = (list) => list.map(({ id }) => id);
export const types = (events) => events.map(({ type }) => type);

/** A stage with no tower, only the floor and the ink. */
export function bare({ off = [], ...setting }: Setting = {}) {
  const simulation = simulate({ ...setting, off: ['building', ...off] });
  for (const { id, kind } of simulation.run.state().entities) {
    if (!['player', 'ink', 'floor'].includes(kind)) simulation.run.remove(id);
  }
  return simulation;
}

/** The fox at rest on the camera's line, with the height paid for. The ink never rises. */
export function aloft(...off: string[]) {
  const simulation = bare({ off: ['ink', ...off] });
  moveFox(simulation.run, { y: rules.view.foxHeadroom });
  simulation.run.step();
  return simulation;
}

/** As `aloft`, but the fox stays there. */
export const hovering = (...off: string[]) => aloft('gravity', ...off);

/** Lets the fox fall on a new thing, and returns the thing's id. */
export function landOn(run: Run, kind: string) {
  moveFox(run, { vy: 0 });
  const id = put(run, kind, 0, 60);
  until(run, 'bounced', 60);
  return id;
}

/** Steps until the fox stops rising, and returns how far it rose. */
export function riseOf(run: Run) {
  const { y } = player(run);
  for (let i = 0; i < 600 && player(run).vy < 0; i++) run.step();
  return y - player(run).y;
}

/** Drops the fox out of the view. */
export function fall(run: Run) {
  moveFox(run, { y: cameraY(run) + HEIGHT + rules.ink.depth + 20, vy: 5 });
}

/** Takes the fox through a gate that shows this perk, and stays in the same stage. */
export function take(simulation: Simulation, perk: string) {
  const { run, world } = simulation;
  const { stage } = stats(run);
  world.store(Gate).perk[world.find(put(run, 'gate'))] = codeOf(perk);
  until(run, 'perkTaken', 1);
  run.editStats({ stage });
  return simulation;
}
