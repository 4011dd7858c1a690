// A library's overlay of one team's rounds in several matches on a map.
//
// The address is overlay.html?of=KEY.0,KEY.1&name=TEAM, with each match's key and the team's index in that match.

import { byId, el, setText } from "./dom.js";
import { prepare } from "./load.js";
import { loadData } from "./site.js";
import { show } from "./start.js";
import { unifySites } from "./words.js";

/** @import { Ground, Scene } from "./types.js" */
/** @typedef {{key: string, team: number, scene: Scene}} Part a match, and the chosen team's index in it */

/** More rounds than these have cannot be told apart, and make playback slow. */
const mostMatches = 30;

/**
 * Returns the matches that an address names and that are on the map of the first, and what to say of the others.
 * @param {string} list
 */
async function partsOf(list) {
  const named = [...new Set(list.split(","))].filter((item) => /^[0-9a-f]{16}\.\d$/.test(item));
  const asked = named.slice(0, mostMatches);
  const loaded = await Promise.allSettled(asked.map(async (item) => {
    const [key, team] = item.split(".");
    return /** @type {Part} */ ({ key, team: Number(team), scene: await loadData(`rounds/${key}`) });
  }));
  const found = loaded.flatMap((result) => (result.status === "fulfilled" ? [result.value] : []));
  const parts = found.filter(({ scene, team }) => scene.mapKey === found[0].scene.mapKey && scene.teams?.[team]);
  const lacking = asked.length - parts.length;
  const notes = [
    asked.length < named.length && `Only the first ${mostMatches} of ${named.length} matches are shown.`,
    lacking && `Not in the library or not on this map: ${lacking} of the matches.`,
  ];
  return { parts, notice: notes.filter(Boolean).join(" ") };
}

/**
 * Returns everybody who played, the chosen team first, and for each match where its players are among them.
 * @param {Part[]} parts
 */
function peopleOf(parts) {
  /** @type {Scene["players"]} */
  const players = [];
  const places = parts.map(({ scene }) => scene.players.map(() => -1));
  for (const team of [0, 1]) {
    for (const [n, part] of parts.entries()) {
      for (const [i, player] of part.scene.players.entries()) {
        if ((player.team === part.team ? 0 : 1) !== team) continue;
        const known = players.findIndex((p, at) =>
          p.team === team && p.shortId === player.shortId && p.name === player.name && !places[n].includes(at));
        places[n][i] = known >= 0 ? known : players.push({ ...player, team }) - 1;
      }
    }
  }
  return { players, places };
}

/**
 * Changes a match's rounds to speak of the players and teams of all matches, and returns them.
 * @type {(part: Part, places: number[]) => Scene["rounds"]}
 */
function adopt({ key, team, scene }, places) {
  const player = (/** @type {number} */ own) => places[own] ?? -1;
  const side = (/** @type {number} */ own) => (own < 0 ? -1 : own === team ? 0 : 1);
  const other = scene.teams.find((_, i) => i !== team);
  const result = other && `${scene.teams[team].score ?? "?"}–${other.score ?? "?"} against ${other.name}`;
  const origin = { page: `matches/${key}.html`, title: [scene.date, result].filter(Boolean).join(" · ") || "Match" };
  for (const round of scene.rounds) {
    Object.assign(round, { origin, attackers: side(round.attackers), winner: side(round.winner) });
    for (const row of [...round.seats, ...round.objectives, ...round.attempts]) row.player = player(row.player);
    for (const kill of round.kills) Object.assign(kill, { killer: player(kill.killer), victim: player(kill.victim) });
    for (const thing of round.things) thing.owner = player(thing.owner);
    for (const buy of round.buys) buy.team = side(buy.team);
  }
  return scene.rounds;
}

/** @type {(parts: Part[], name: ?string) => Promise<Scene>} */
async function sceneOf(parts, name) {
  /** @type {Ground} */
  const ground = await loadData(`maps/${parts[0].scene.mapKey}`);
  for (const part of parts) part.scene = prepare({ ...part.scene, ...ground });
  const [{ scene: first, team }] = parts;
  const { players, places } = peopleOf(parts);
  unifySites(parts.flatMap(({ scene }) => scene.rounds));
  return {
    ...first, across: true, mode: "", date: "", winner: -1, players,
    complete: parts.every(({ scene }) => scene.complete),
    teams: [name || first.teams[team].name, "Opponents"].map((name) => ({ name, score: null })),
    rounds: parts.flatMap((part, n) => adopt(part, places[n])),
  };
}

async function main() {
  const query = new URLSearchParams(location.search);
  const { parts, notice } = await partsOf(query.get("of") ?? "");
  if (!parts.length) {
    const home = Object.assign(el("a", "", "list of matches"), { href: "index.html" });
    byId("failure").append("This address names no match of the library. Choose a team and a map from the ", home, ".");
    return;
  }
  setText(byId("notice"), notice);
  Object.assign(byId("home"), { href: "index.html", hidden: false });
  document.body.classList.add("across");
  await show(() => sceneOf(parts, query.get("name")));
}

main();
