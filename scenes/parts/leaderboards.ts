import type { PlayerData } from '#app/player-data';
import { resolveOptions, type Options } from '#engine';
import { leaderboardOf, topTenKey, type Leaderboard } from '#storage/results';
import { gameInfoOf, settingsOf, type Manifest } from '#view/manifest';

/** One leaderboard for each of a game's top tens: each choice in Settings, and any with results. */
export function leaderboardsOf(data: PlayerData, manifest: Manifest): Leaderboard[] {
  const { id: game, rulesVersion, options: specs } = gameInfoOf(manifest);
  let choices: Options[] = [resolveOptions(specs, {})];
  for (const [name, values] of settingsOf(manifest)) {
    choices = choices.flatMap((options) => values.map((value) => ({ ...options, [name]: value })));
  }
  const used = data.records.finished(game);
  const leaderboards = [
    ...choices.map((options) => ({ game, rulesVersion, options })),
    data.leaderboardOf(manifest, data.playerCountIn(manifest)),
    ...used.map(leaderboardOf),
  ];
  return [...new Map(leaderboards.map((one) => [topTenKey(one, data.games), one])).values()];
}
