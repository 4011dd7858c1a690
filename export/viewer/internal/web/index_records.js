// The rounds and the matches behind a player's figures.

import { dossiersOf } from "./index_load.js";
import { resultOf } from "./index_words.js";

/** @import { Appearance, Showing, Statistic } from "./index_totals.js" */
/** @import { Case } from "./index_types.js" */

/** @type {(appearances: Appearance[]) => Case[]} */
export const matchesBehind = (appearances) =>
  appearances.map((at) => ({ source: { ...at, rounds: [] }, round: 0, taken: resultOf(at) === "won" }));

/** Says what a player did in a round. @type {(statistic: Statistic, round: Showing) => string} */
function detailOf({ key, title, text }, round) {
  const { kills, deaths, assists } = round.figures;
  const line = `K/D/A ${kills[0]}/${deaths[0]}/${assists[1] ? assists[0] : "?"}`;
  return ["acs", "adr", "hs_pct", "trades"].includes(key) ? `${title} ${text([round])} · ${line}` : line;
}

/** @type {(statistic: Statistic, appearances: Appearance[]) => Promise<Case[]>} */
export async function roundsBehind(statistic, appearances) {
  const dossiers = await dossiersOf(appearances.map((at) => at.match));
  return appearances.flatMap(({ match, team, id }, n) => {
    const { number, rounds, figures, moments } = dossiers[n].players[match.players.findIndex((p) => p.id === id)];
    const source = { match, team, rounds: dossiers[n].teams[team]?.rounds ?? [] };
    return rounds.flatMap((round, i) => {
      const showing = { figures: Object.fromEntries(Object.entries(figures).map(([key, all]) => [key, all[i]])) };
      if (!statistic.rests(showing)) return [];
      return {
        source, round, player: number, t: moments[statistic.moment ?? ""]?.[round],
        detail: detailOf(statistic, showing), taken: !statistic.either || Boolean(statistic.value([showing])),
      };
    });
  });
}
