import { seconds } from '#engine/maths';
import type { PerkRules } from '#systems/overdrive/perk';
import { median } from '../../support/median.ts';
import { listShares, medianOf, percent, percentWith, row, sharesOf } from '../figures.ts';
import type { Part, Study } from '../study.ts';
import type { Outcome } from '../trial.ts';

const THREE_MINUTES = seconds(180);
const [ORDER_LENGTH, ORDER_SEEDS] = [12, 30];

function reportPicks({ print, mediansTarget }: Study, regular: Outcome[]): void {
  const long = regular.filter(({ ticks }) => ticks >= THREE_MINUTES);
  const picks = long.map(({ pickedAt }) => pickedAt.filter((at) => at <= THREE_MINUTES).length);
  print(
    `\nPicks in the first three minutes of ${long.length} regulars' runs: ${listShares(sharesOf(picks))}`,
  );
  mediansTarget("6 picks or more in three minutes of a regular's run", median(picks), 6);
}

function reportEvolutions({ game, print, mediansTarget }: Study, expert: Outcome[]): void {
  const { perks, evolutions } = game.rules as PerkRules;
  const shares = sharesOf(
    expert.flatMap((run) => run.evolutions),
    expert.length,
  );
  const taken = sharesOf(
    expert.flatMap(({ build }) => Object.keys(build)),
    expert.length,
  );
  print(`\n${row("The expert's evolutions", 'in runs', 'score', 'wins')}`);
  for (const [id, share] of shares) {
    const runs = expert.filter((run) => run.evolutions.includes(id));
    print(
      row(
        id,
        `${percent(share)}%`,
        medianOf(runs, 'score'),
        `${percentWith(runs, ({ won }) => won)}%`,
      ),
    );
  }
  print(`\nThe expert's perks: ${listShares(taken)}`);
  const withTopLevel = percentWith(expert, ({ build }) => Object.values(build).includes(3));
  const offered = new Set(expert.flatMap((run) => run.offered));
  mediansTarget("80% of experts' runs have a perk at level 3", withTopLevel, 80);
  mediansTarget(
    "60% of experts' runs have an evolution",
    percentWith(expert, (run) => run.evolutions.length),
    60,
  );
  mediansTarget(
    `The expert is offered all ${perks.length} perks`,
    perks.filter(({ id }) => offered.has(id)).length,
    perks.length,
  );
  mediansTarget(
    `The expert finds all ${evolutions.length} evolutions`,
    shares.length,
    evolutions.length,
  );
  mediansTarget('No evolution is in over 35% of the runs', percent(shares[0]?.[1] ?? 0), 0, 35);
}

function reportRoutes({ game, print, mediansTarget }: Study, expert: Outcome[]): void {
  if (expert.length >= ORDER_SEEDS) {
    const orders = expert
      .slice(0, ORDER_SEEDS)
      .map(({ hazards }) => hazards.slice(0, ORDER_LENGTH).join());
    mediansTarget('30 seeds give 20 orders of the first 12 hazards', new Set(orders).size, 20);
  }
  if (!game.legs) return;
  const wins = expert.filter(({ won }) => won);
  const held = new Set(expert.flatMap(({ stagesAndBosses }) => stagesAndBosses)).size;
  const most = Math.max(...wins.map(({ stagesAndBosses }) => stagesAndBosses.length));
  print(`\n${row("The expert's wins by route", 'runs', 'score')}`);
  for (const route of [...new Set(wins.map((run) => Number(run.route)))].sort((a, b) => a - b)) {
    const runs = wins.filter((run) => run.route === route);
    print(row(`${route}`, runs.length, medianOf(runs, 'score')));
  }
  mediansTarget(
    `A win shows at most half of the ${held} stages and bosses`,
    percent(most / held),
    0,
    50,
  );
}

/** How much runs differ: in picks, evolutions, the order of hazards, and routes. */
export const builds: Part = async (study) => {
  const expert = await study.runsOf({ player: 'expert', isWatched: true });
  reportPicks(study, await study.runsOf({ player: 'regular' }));
  reportEvolutions(study, expert);
  reportRoutes(study, expert);
};
