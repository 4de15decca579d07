import { length, type Bot, type Input } from '#engine';
import { anyGate, type PickGate } from '#systems/overdrive/bot-picks';
import {
  HOLD_TICKS,
  numberOr,
  PLAIN_ERRORS,
  playAsPerson,
  type BotSpec,
  type Sight,
} from '#systems/overdrive/bot-skill';
import { headroomOf } from '../headroom.ts';
import type { JumpOverdriveRules } from '../rules.ts';
import { EntityForecast, FoxForecast } from './forecast.ts';

/** What the bot knows when it makes a decision. */
interface Situation {
  readonly rules: JumpOverdriveRules;
  readonly fox: FoxForecast;
  readonly platforms: readonly EntityForecast[];
  readonly threats: readonly EntityForecast[];
  readonly prizes: readonly EntityForecast[];
  /** The y below which the fox is lost. */
  readonly bottom: number;
  readonly boss: EntityForecast | undefined;
  /** The gate or signpost that the bot means to pass through. */
  readonly gate: EntityForecast | undefined;
  /** The least y that the bot climbs to, so as not to leave its partner behind. */
  readonly ceiling: number;
}

/** A plan for this hop: hold `key` (-1, 0 or 1) for `wait` ticks, and then steer for the target. */
interface Plan {
  readonly target: EntityForecast;
  readonly key: number;
  readonly wait: number;
}

const FIRST_MOVES = [
  { key: 0, wait: 0 },
  { key: 0, wait: 20 },
  { key: -1, wait: 15 },
  { key: 1, wait: 15 },
];
const LONGEST_HOP_TICKS = 150;
/** A plan is simulated this far into the next hop, as the fox would have no time to dodge then. */
const AFTER_TICKS = 14;
/** Pixels of clearance below which a threat adds to a move's cost. */
const CLEARANCE = 20;
/** The bot expects to collect what it passes within this many pixels. */
const PICKUP_RANGE = 42;
/** The bot stays this far below a boss. */
const BOSS_DISTANCE = 440;
/** The bot lines up with its gate from this far below, where each row has a platform in line. */
const GATE_DISTANCE = 200;
/** In a flight, the bot steers only for prizes that are at least this many pixels above the fox. */
const FLIGHT_LEAD = 60;
/** The bot lands at most this many pixels above its partner, unless the ink is rising. */
const MOST_LEAD = 40;
/** What each outcome is worth, in pixels of height. `steadiness` is for keeping the same target. */
const WORTH = {
  star: 45,
  item: 160,
  stomp: 90,
  bounce: 30,
  steadiness: 25,
  gate: 250,
  hit: 700,
  fall: 2000,
};

const isPlatform = ({ kind }: EntityForecast): boolean =>
  kind !== 'breakablePlatform' && /Platform$|^(floor|spring|trampoline)$/.test(kind);
const isPrize = ({ kind }: EntityForecast): boolean =>
  /^(star|bigStar|heart|shoes|propeller|jetpack|shield|cage|beacon)$/.test(kind);

/** A bot that steers for the highest safe landing, collects items, and shoots what is overhead. */
export function createBot(spec: BotSpec, rules: JumpOverdriveRules, pickGate = anyGate): Bot {
  let lastTargetId = 0;
  const decide = (sight: Sight): Input => {
    const situation = assess(sight, rules, pickGate);
    const plan = choose(situation, lastTargetId);
    lastTargetId = plan?.target.id ?? 0;
    return {
      x: plan ? keyOf(plan, situation.fox, 0) : 0,
      y: 0,
      fire: hasTargetOverhead(situation),
    };
  };
  return playAsPerson(spec, () => PLAIN_ERRORS, decide);
}

function assess(
  { state, partner, pressed }: Sight,
  rules: JumpOverdriveRules,
  pickGate: PickGate,
): Situation {
  const [player, ...others] = state.entities;
  const top = Number(state.stats.cameraY);
  // A column, such as lightning, reaches into the view even when its centre is above the view.
  const forecasts = others
    .filter(({ y, halfWidth }) => y > top || halfWidth !== undefined)
    .map((entity) => new EntityForecast(entity, state.tick));
  let platforms = forecasts.filter(isPlatform);
  // The bot sees the world late, so it replays its own inputs since then to find the fox.
  const fox = new FoxForecast(player, state.tick, rules);
  for (const { x = 0 } of pressed) {
    fox.step(x);
    const support = fox.support(platforms);
    if (support) fox.bounceOff(support);
    if (support?.kind === 'vanishingPlatform')
      platforms = platforms.filter((entity) => entity !== support);
  }
  const boss = forecasts.find(({ isBoss, harmsFrom }) => isBoss && harmsFrom < Infinity);
  const nextTop = boss
    ? top
    : Math.min(top, fox.peak - rules.player.height / 2 - headroomOf(rules, partner ? 2 : 1));
  // Where the rising flood will be at about the end of this hop.
  const ink = forecasts.find(({ kind }) => kind === 'ink')?.yAt(fox.tick + 45) ?? Infinity;
  const threats = forecasts.filter(({ harmsFrom }) => harmsFrom < Infinity);
  const prizes = forecasts.filter(
    (entity) => isPrize(entity) && (fox.isFlying || entity.yAt(0) > fox.peak - 2 * PICKUP_RANGE),
  );
  const bottom = Math.min(nextTop + rules.view.height, ink + rules.player.height / 2);
  const picked = pickGate(state);
  const gate = forecasts.find(({ id }) => id === picked?.id);
  const isInkRising = others.some(({ kind, vy }) => kind === 'ink' && vy < 0);
  const ceiling =
    partner && numberOr(partner.hearts) > 0 && !isInkRising ? partner.y - MOST_LEAD : -Infinity;
  return { rules, fox, platforms, threats, prizes, bottom, boss, gate, ceiling };
}

function choose(situation: Situation, lastTargetId: number): Plan | undefined {
  const { fox, platforms, threats, prizes, bottom } = situation;
  const isAhead = (entity: EntityForecast): boolean => entity.yAt(fox.tick) < fox.y - FLIGHT_LEAD;
  if (fox.isFlying) {
    const target = situation.gate ?? prizes.find(isAhead) ?? platforms.at(-1);
    return target && { target, key: 0, wait: 0 };
  }
  // Only the highest few targets are tried.
  const targets = [...platforms, ...threats.filter(({ isStompable }) => isStompable)]
    .filter((entity) => entity.yAt(fox.tick) > fox.peak && entity.yAt(fox.tick) < bottom)
    .sort((a, b) => a.yAt(fox.tick) - b.yAt(fox.tick))
    .slice(0, situation.boss || situation.gate ? 8 : 5);
  let best: Plan | undefined;
  let least = Infinity;
  const levels: Situation[] = [];
  for (const target of targets) {
    for (const { key, wait } of threats.length > 0 ? FIRST_MOVES : FIRST_MOVES.slice(0, 1)) {
      const plan = { target, key, wait };
      const cost =
        costOf(plan, situation, levels) +
        wait -
        (target.id === lastTargetId ? WORTH.steadiness : 0);
      if (cost < least) [best, least] = [plan, cost];
    }
  }
  return best;
}

function keyOf({ target, key, wait }: Plan, fox: FoxForecast, elapsed: number): number {
  return elapsed < wait ? key : fox.keyToward(target.xAt(fox.tick + 2 * HOLD_TICKS), HOLD_TICKS);
}

/** The situation with only what is at about the fox's height. */
function levelWith(fox: FoxForecast, situation: Situation): Situation {
  const margin = PICKUP_RANGE + Math.abs(fox.vy);
  const isLevel = (entity: EntityForecast): boolean =>
    entity.halfWidth > 0 || Math.abs(entity.yAt(fox.tick) - fox.y) <= entity.radius + margin;
  return {
    ...situation,
    platforms: situation.platforms.filter(isLevel),
    threats: situation.threats.filter(isLevel),
    prizes: situation.prizes.filter(isLevel),
  };
}

/**
 * Simulates the hop, and returns its cost. Landing a pixel higher costs one less. The fox rises and
 * falls alike in every plan, so they share `levels`: what is level with it on each tick.
 */
function costOf(plan: Plan, situation: Situation, levels: Situation[]): number {
  const { bottom, rules } = situation;
  const fox = situation.fox.copy();
  let [key, risk, gain] = [0, 0, 0];
  for (let elapsed = 0; elapsed < LONGEST_HOP_TICKS && fox.feet < bottom; elapsed++) {
    if (elapsed % HOLD_TICKS === 0) key = keyOf(plan, fox, elapsed);
    fox.step(key);
    const level = (levels[elapsed] ??= levelWith(fox, situation));
    const { platforms, threats, prizes } = level;
    const stomped = fox.vy > 0 ? threats.find((entity) => isOnTop(fox, entity)) : undefined;
    if (stomped) return fox.feet + risk - gain - (stomped.isVulnerable ? WORTH.stomp : -WORTH.hit);
    risk = Math.max(risk, dangerCost(fox, level));
    if (elapsed % HOLD_TICKS === 0) gain = Math.max(gain, prizeWorthNear(fox, prizes));
    const support = fox.support(platforms);
    if (!support) continue;
    // A landing near the end of a platform is risky: it costs up to 150.
    const offCentre = Math.abs(fox.offsetOf(support)) / (support.radius + 14);
    fox.bounceOff(support);
    const cost = placeCost(fox, situation) + 150 * offCentre * offCentre * offCentre;
    gain +=
      WORTH.bounce * (-fox.vy - rules.platform.bounce) + prizeWorthNear(fox, situation.prizes) / 2;
    for (let after = 0; after < AFTER_TICKS; after++) {
      fox.step(0);
      risk = Math.max(risk, dangerCost(fox, situation) / 2);
    }
    return cost + risk - gain;
  }
  return bottom + WORTH.fall + Math.abs(fox.offsetOf(plan.target));
}

/** The cost of a landing place: higher is better, but in a boss fight well below a weak point is best. */
function placeCost(fox: FoxForecast, { boss, threats, gate, ceiling }: Situation): number {
  if (!boss) return Math.max(fox.feet, 2 * ceiling - fox.feet) + (gate ? detourCost(fox, gate) : 0);
  const offsets = threats
    .filter(({ isVulnerable }) => isVulnerable)
    .map((entity) => Math.abs(fox.offsetOf(entity)));
  const level = boss.yAt(0) + BOSS_DISTANCE;
  return boss.yAt(0) + Math.abs(fox.feet - level) / 2 + Math.min(100, ...offsets);
}

/** Near a gate, a landing that is out of line with it costs more than the height that it gains. */
function detourCost(fox: FoxForecast, gate: EntityForecast): number {
  if (fox.y - gate.yAt(0) > GATE_DISTANCE) return 0;
  return WORTH.gate * (Math.min(1, Math.abs(fox.offsetOf(gate)) / (2 * gate.radius)) - 1);
}

function isOnTop(fox: FoxForecast, monster: EntityForecast): boolean {
  const above = monster.yAt(fox.tick) - fox.feet;
  if (!monster.isStompable || above > monster.radius || above < monster.radius - fox.vy)
    return false;
  return Math.abs(fox.offsetOf(monster)) < monster.radius;
}

/** The cost of the threat that the fox is nearest to touching. */
function dangerCost(fox: FoxForecast, { threats, rules }: Situation): number {
  const { player } = rules;
  let worst = 0;
  for (const threat of threats) {
    if (fox.isInHighBounce || fox.tick < threat.harmsFrom || fox.tick > threat.harmsUntil + 2)
      continue;
    const dy = threat.yAt(fox.tick) - fox.y;
    if (threat.halfWidth === 0 && Math.abs(dy) > threat.radius + player.radius + CLEARANCE)
      continue;
    const dx = fox.offsetOf(threat);
    // Landing on a monster from well above is a stomp, and so no danger.
    if (threat.isStompable && fox.vy > 0 && dy > threat.radius + 12) continue;
    const gap =
      threat.halfWidth > 0 ? Math.abs(dx) - threat.halfWidth : length(dx, dy) - threat.radius;
    worst = Math.max(worst, 1 - (gap - player.radius) / CLEARANCE);
  }
  return WORTH.hit * Math.min(worst, 2) * Math.min(worst, 1);
}

function prizeWorthNear(fox: FoxForecast, prizes: readonly EntityForecast[]): number {
  let best = 0;
  for (const prize of prizes) {
    const dy = prize.yAt(fox.tick) - fox.y;
    if (Math.abs(dy) > PICKUP_RANGE || length(fox.offsetOf(prize), dy) > PICKUP_RANGE) continue;
    best = Math.max(best, /star/i.test(prize.kind) ? WORTH.star : WORTH.item);
  }
  return best;
}

function hasTargetOverhead({ fox, threats, rules }: Situation): boolean {
  const { speed, ticks, lean } = rules.acorn;
  return threats.some((entity) => {
    const up = fox.y - entity.yAt(fox.tick);
    const isInRange = entity.isVulnerable && up > 0 && up < speed * ticks;
    return isInRange && Math.abs(fox.offsetOf(entity)) < lean * up + entity.radius;
  });
}
