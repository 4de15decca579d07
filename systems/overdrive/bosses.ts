import { Boss, BossPiece, Breakable, Threat, WeakPoint } from '#components/overdrive';
import { defineQuery, NEVER, seconds, type Entity, type System, type World } from '#engine';
import { definePerEntitySystem } from '../per-entity.ts';
import { positionOf } from '../positions.ts';
import { heatOf } from './heat.ts';
import { clearStage, isCrowded, stopStage } from './stages.ts';

/** `attackIndex` counts the boss's attacks in this phase, from 0. */
export type Attack<W> = (world: W, boss: Entity, attackIndex: number) => void;

/** An attack, with the pause after it. */
export type BossMove<W> = { readonly attack: Attack<W>; readonly pauseSeconds: number };

/** For each phase, the moves that the boss repeats in order. */
export type BossPhases<W> = readonly (readonly BossMove<W>[])[];

export const bossSettings = {
  /** From the start of a phase to its first attack. */
  phaseOpeningTicks: seconds(1.5),
  /** While a beaten boss explodes: the time between two pieces, and the least total time. */
  explosionGapTicks: 9,
  deathTicks: seconds(2.2),
  /** From the boss's last explosion until the stage's exit opens. */
  exitDelayTicks: seconds(1),
  /** Multiplies the health of every weak point. */
  healthFactor: 1,
  /** Multiplies the pause after each attack. */
  pauseFactor: 1,
  /** How many gems or stars the boss drops. */
  loot: 8,
  /** The kind of pickup that the boss leaves. */
  prize: 'heart',
};

type BossSettings = typeof bossSettings;

export interface BossRules<W> {
  readonly boss: BossSettings;
  /** By kind. Each boss's file adds its own. */
  readonly bossPhases: Readonly<Record<string, BossPhases<W>>>;
  /** By kind: the move that heat adds to each of a boss's phases. */
  readonly extraBossMoves: Readonly<Record<string, BossMove<W>>>;
}

const LOOT_PER_PIECE = 1;
const PIECES = defineQuery(BossPiece);
const WEAK_POINTS = defineQuery(WeakPoint, Breakable, BossPiece);

/** What makes a boss's piece a weak point: it can be broken during one `phase`. */
export interface Weakness {
  readonly phase: number;
  readonly opensAfterSeconds: number;
  readonly health?: number;
  /** After each of the player's hits, the piece ignores further hits for this long. */
  readonly secondsBetweenStrikes?: number;
}

/** Makes the entity a boss, which counts as a piece of its own body. */
export function attachBoss(world: World, boss: Entity, weakness?: Weakness): void {
  world.attach(boss, Boss);
  attachPiece(world, boss, boss, weakness);
}

/** Makes the entity a piece of a boss's body. With no `weakness`, the piece can't be broken. */
export function attachPiece(world: World, piece: Entity, boss: Entity, weakness?: Weakness): void {
  world.attach(piece, BossPiece, { boss });
  if (!weakness) return;
  const { phase, opensAfterSeconds, secondsBetweenStrikes = 0 } = weakness;
  const factor = (world.rules as BossRules<never>).boss.healthFactor * heatOf(world).bossHealth;
  const health = Math.round((weakness.health ?? 1) * factor);
  const recovery = seconds(secondsBetweenStrikes);
  world.attach(piece, WeakPoint, { phase, delay: seconds(opensAfterSeconds) });
  world.attach(piece, Breakable, { health, recovery, loot: 2, opensAt: NEVER });
}

function piecesOf(world: World, boss: Entity, query = PIECES): Entity[] {
  return world.query(query).filter((piece) => world.store(BossPiece).boss[piece] === boss);
}

/** The weak points that are left to break in the boss's current phase. */
export function weakPointsInPhase(world: World, boss: Entity): Entity[] {
  const { phase } = world.store(WeakPoint);
  const current = world.store(Boss).phase[boss];
  return piecesOf(world, boss, WEAK_POINTS).filter((point) => phase[point] === current);
}

/** Runs each boss: its phases, its attacks from `rules.bossPhases`, and its death. */
export function bosses<W extends World>(rules: BossRules<W>): System<W> {
  const settings = rules.boss;
  return definePerEntitySystem<W>({
    name: 'bosses',
    query: [Boss],
    runFor(world, boss) {
      const { phase, attacks, nextAttackAt, beatenAt } = world.store(Boss);
      if (beatenAt[boss] !== NEVER) return explode(world, boss, settings);
      const duePhase = updateHealth(world, boss);
      if (duePhase === NEVER) defeat(world, boss);
      else if (duePhase !== phase[boss]) beginPhase(world, boss, duePhase, settings);
      else if (world.tick >= nextAttackAt[boss] && !isCrowded(world)) {
        const moves = movesOf(world, boss, rules);
        const { attack, pauseSeconds } = moves[attacks[boss] % moves.length];
        attack(world, boss, attacks[boss]++);
        const factor = settings.pauseFactor / heatOf(world).hazardRate;
        nextAttackAt[boss] = world.tick + seconds(pauseSeconds * factor);
      }
    },
  });
}

/** The moves of the boss's current phase. */
function movesOf<W>(world: World, boss: Entity, rules: BossRules<W>): readonly BossMove<W>[] {
  const kind = world.kindOf(boss);
  const phases = rules.bossPhases[kind];
  const moves = phases[Math.min(world.store(Boss).phase[boss], phases.length) - 1];
  const extra = heatOf(world).hasExtraBossMove && rules.extraBossMoves[kind];
  return extra ? [...moves, extra] : moves;
}

/**
 * Adds up the boss's health, and announces each weak point as it opens. Returns the first phase that
 * has a weak point left, or `NEVER`.
 */
function updateHealth(world: World, boss: Entity): number {
  const { health, fullHealth } = world.store(Boss);
  const breakable = world.store(Breakable);
  let duePhase = NEVER;
  health[boss] = 0;
  for (const point of world.query(WEAK_POINTS)) {
    if (world.store(BossPiece).boss[point] !== boss) continue;
    health[boss] += breakable.health[point];
    duePhase = Math.min(duePhase, world.store(WeakPoint).phase[point]);
    if (world.tick === breakable.opensAt[point]) world.emit('partOpened', point);
  }
  fullHealth[boss] = Math.max(fullHealth[boss], health[boss]);
  return duePhase;
}

function beginPhase(world: World, boss: Entity, number: number, settings: BossSettings): void {
  const { phase, attacks, nextAttackAt } = world.store(Boss);
  phase[boss] = number;
  attacks[boss] = 0;
  nextAttackAt[boss] = world.tick + settings.phaseOpeningTicks;
  for (const point of weakPointsInPhase(world, boss)) {
    world.store(Breakable).opensAt[point] = world.tick + world.store(WeakPoint).delay[point];
  }
  world.emit('bossPhase', boss, number);
}

/** Removes every threat, so that the player can safely watch the boss explode. */
function defeat(world: World, boss: Entity): void {
  world.store(Boss).beatenAt[boss] = world.tick;
  for (const piece of piecesOf(world, boss)) world.detach(piece, Threat);
  stopStage(world);
  world.emit('bossBeaten', boss);
}

function explode(world: World, boss: Entity, settings: BossSettings): void {
  const elapsed = world.tick - world.store(Boss).beatenAt[boss];
  if (elapsed % settings.explosionGapTicks !== 0) return;
  const last = piecesOf(world, boss).at(-1) ?? boss;
  if (last !== boss) {
    world.emit('pieceBlown', last, LOOT_PER_PIECE);
    world.destroy(last);
  } else if (elapsed < settings.deathTicks) world.emit('pieceBlown', boss);
  else {
    world.emit('bossDown', boss, settings.loot);
    if (heatOf(world).givesHearts) world.spawn(settings.prize, positionOf(world, boss));
    world.destroy(boss);
    clearStage(world, settings.exitDelayTicks);
  }
}
