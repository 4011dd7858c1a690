// The list of the rounds behind a number or a mark.

import { chip, el } from "./dom.js";
import { landingOf } from "./events.js";
import { link, pageOf } from "./index_address.js";
import { resultBadge } from "./index_parts.js";
import { grouped } from "./index_select.js";
import { dayOf, mapName, opponentOf, scoreOf, sideName } from "./index_words.js";
import { buyNames, clockText, reasonName } from "./words.js";

/** @import { Case, Evidence } from "./index_types.js" */

/** @param {Case} one */
function roundLink({ source, round: number, t, detail, floor, player }) {
  if (!number) {
    return link("round", pageOf(source.match), el("b", "", "Match"), el("span", "", scoreOf(source)),
      resultBadge(source));
  }
  const href = pageOf(source.match, {
    round: String(number), ...(t !== undefined && { t: String(landingOf({ t }) / 1000) }),
    ...(floor && { floor }), ...(player && { player: String(player) }),
  });
  const round = source.rounds.find((r) => r.number === number);
  if (!round) { // one without a winner counts for its players, but not for a team
    return link("round", href, el("b", "", `Round ${number}`), el("span", "note", detail ?? ""));
  }
  const played = t === undefined || round.live === null ? null : t - round.live;
  const when = played !== null && (played < 0 ? `${clockText(-played)} before play` : `${clockText(played)} into play`);
  const site = round.site && source.match.game === "valorant" ? `${round.site} site` : round.site;
  const facts = [detail, when, buyNames[round.buy], site, reasonName(source.match, round)];
  const side = Object.assign(chip(round.side, -1), { role: "img", ariaLabel: sideName(round.side) });
  return link("round", href, el("b", "", side, `Round ${number}`),
    el("span", "note", facts.filter(Boolean).join(" · ")),
    el("span", `result ${round.won ? "won" : "lost"}`, round.won ? "Won" : "Lost"));
}

/** @param {Case[]} cases */
function byMatch(cases) {
  const matches = [...grouped(cases, ({ source }) => source)]
    .sort(([a], [b]) => b.match.started.localeCompare(a.match.started));
  return matches.map(([source, some]) => el("div", "",
    el("h4", "", `${dayOf(source.match)} · ${mapName(source.match)} · against `, el("bdi", "", opponentOf(source))),
    ...some.sort((a, b) => a.round - b.round || (a.t ?? 0) - (b.t ?? 0)).map(roundLink)));
}

/** Returns those that count towards a number, and then the others. @param {Evidence} evidence */
export function roundsList({ cases }) {
  if (!cases.length) return [el("h3", "", "In no round")];
  const [counting, others] = [cases.filter((one) => one.taken !== false), cases.filter((one) => one.taken === false)];
  if (!others.length) return byMatch(counting);
  const first = counting.length ? [el("h3", "", `Counted: ${counting.length}`), ...byMatch(counting)] : [];
  const rest = counting.length ? `The other ${others.length}` : "None of these";
  return [...first, el("h3", "", rest), ...byMatch(others)];
}
