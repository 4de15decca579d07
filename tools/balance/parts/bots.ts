import { SKILLS, type Skill } from '#engine/game';
import { median } from '../../support/median.ts';
import {
  listShares,
  maxOf,
  medianOf,
  percent,
  percentWith,
  row,
  secondsOf,
  sharesOf,
} from '../figures.ts';
import { traitsByGame } from '../games.ts';
import type { Part, Study } from '../study.ts';
import type { Outcome } from '../trial.ts';
import { reportFairness } from './fair-hits.ts';

type RunsBySkill = Record<Skill, Outcome[]>;

const NOVELTY_TICKS = 9000;

/** How many kinds a run met in its first 150 s, and its longest wait for a new one. */
function novelty({ firstSeen, ticks }: Outcome): { kinds: number; wait: number } {
  const times = Object.values(firstSeen).filter((tick) => tick <= NOVELTY_TICKS);
  const marks = [...times, Math.min(ticks, NOVELTY_TICKS)].sort((a, b) => a - b);
  return { kinds: times.length, wait: Math.max(...marks.slice(1).map((at, i) => at - marks[i])) };
}

const cellsOf = (runs: Outcome[]): (string | number)[] => [
  ...[medianOf(runs, 'ticks'), maxOf(runs, 'ticks')].map(secondsOf),
  medianOf(runs, 'score'),
  medianOf(runs, 'stage'),
  `${percentWith(runs, ({ won }) => won)}%`,
];

function reportNovelty({ print, target }: Study, expert: Outcome[]): void {
  const kinds = [...new Set(expert.flatMap((run) => Object.keys(run.firstSeen)))];
  const firsts = kinds.map((kind): [string, number] => [
    kind,
    secondsOf(median(expert.flatMap(({ firstSeen }) => firstSeen[kind] ?? []))),
  ]);
  firsts.sort((a, b) => a[1] - b[1]);
  print(`\nSeconds until the expert meets: ${firsts.map((one) => one.join(' ')).join(', ')}`);
  const news = expert.map(novelty);
  target('15 kinds or more in the first 150 s', medianOf(news, 'kinds'), 15);
  target('At most 25 s without a new kind', secondsOf(medianOf(news, 'wait')), 0, 25);
}

function reportHits({ print, mediansTarget }: Study, regular: Outcome[]): void {
  const hits = regular.flatMap((run) => run.hits);
  const takers = sharesOf(hits.map(({ kind }) => kind));
  const byStage = sharesOf(hits.map(({ stage }) => stage)).sort(
    (a, b) => Number(a[0]) - Number(b[0]),
  );
  const sudden = percentWith(hits, ({ inViewTicks = 0 }) => inViewTicks < 24);
  print(`\nThe regular's hearts go to: ${listShares(takers)}`);
  print(`\nAnd by stage: ${listShares(byStage)}`);
  print(`\nHits by what had been in view, past its warning, for under 0.4 s: ${sudden}%`);
  mediansTarget('No kind takes over 50% of the hearts', percent(takers[0]?.[1] ?? 0), 0, 50);
}

function reportDifficulty({ game, target, mediansTarget }: Study, runs: RunsBySkill): void {
  const { novice, regular, expert } = runs;
  const { ending } = traitsByGame[game.id];
  target('No expert run outlasts 15 minutes', expert.filter((run) => !run.isOver).length, 0, 0);
  if (ending) {
    const wins = (all: Outcome[]): number => percentWith(all, ({ won }) => won);
    const [goal, isMet, least] = ending.novice;
    mediansTarget(`${least}% of novices ${goal}`, percentWith(novice, isMet), least);
    mediansTarget(
      `${ending.regular.join(' to ')}% of regulars win`,
      wins(regular),
      ...ending.regular,
    );
    mediansTarget(`${ending.expert}% of experts win`, wins(expert), ending.expert);
    return;
  }
  const ratio = Math.floor((100 * medianOf(expert, 'score')) / medianOf(regular, 'score')) / 100;
  mediansTarget('The novice lasts 45 s or more', secondsOf(medianOf(novice, 'ticks')), 45);
  mediansTarget('The regular lasts 100 to 240 s', secondsOf(medianOf(regular, 'ticks')), 100, 240);
  mediansTarget('The expert scores 1.5 times the regular', ratio, 1.5);
}

function reportLegs({ game, print, mediansTarget }: Study, wins: Outcome[]): void {
  traitsByGame[game.id].legs?.forEach((_, leg) => {
    const shares = wins.map(({ legScores, score }) => percent(legScores[leg] / score));
    const range = `${Math.min(...shares)} to ${Math.max(...shares)}%`;
    print(`Leg ${leg + 1} gave ${range} of ${wins.length} winning scores`);
    mediansTarget(`Leg ${leg + 1} gives 20 to 50% of a winning score`, median(shares), 20, 50);
  });
}

function reportKills({ game, target }: Study, regular: Outcome[]): void {
  if (!traitsByGame[game.id].widthOf) return;
  const kills = regular.flatMap((run) => run.kills);
  target(
    "The regular's median kill is at most 30 units away",
    Math.round(medianOf(kills, 'away')),
    0,
    30,
  );
  target('Its target is at least 40 px wide', Math.round(medianOf(kills, 'pixels')), 40);
}

/** The three bots, and a regular that takes no risks. */
export const bots: Part = async (study) => {
  const { runsOf, print, target, mediansTarget } = study;
  const runs = {} as RunsBySkill;
  print(row('Bot', 'seconds', 'longest', 'score', 'stage', 'wins', 'dead time'));
  for (const skill of SKILLS) {
    runs[skill] = await runsOf({ player: skill, isWatched: true });
    const dead = percent(median(runs[skill].map((run) => run.deadTicks / run.ticks)));
    print(row(skill, ...cellsOf(runs[skill]), `${dead}%`));
    target(`Dead time of the ${skill}, at most 15%`, dead, 0, 15);
  }
  const coward = await runsOf({ player: 'coward' });
  const cowardShare = percent(medianOf(coward, 'score') / medianOf(runs.regular, 'score'));
  print(row('regular, taking no risks', ...cellsOf(coward)));
  mediansTarget('Taking no risks scores less than the regular', cowardShare, 0, 99);

  const all = Object.values(runs).flat();
  reportNovelty(study, runs.expert);
  reportHits(study, runs.regular);
  reportDifficulty(study, runs);
  reportLegs(
    study,
    all.filter(({ won }) => won),
  );
  reportKills(study, runs.regular);
  reportFairness(study, 'the bots', all);
};
