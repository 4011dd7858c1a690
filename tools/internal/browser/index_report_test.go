package browser

import (
	"fmt"
	"maps"
	"math"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/google/go-cmp/cmp"

	"github.com/debrief-go/debrief/replay/match"
	"github.com/debrief-go/debrief/replay/match/stats"
	"github.com/debrief-go/debrief/replay/roster"
	"github.com/debrief-go/debrief/tools/internal/season"
)

// printed writes a number as the command stats does.
func printed(x *float64, digits int, unit string) string {
	if x == nil {
		return "–"
	}
	return fmt.Sprintf("%.*f%s", digits, *x, unit)
}

func playersEqualStats(b tab, s shelf) {
	comparePlayers(b, s, "")
	comparePlayers(b, s, "Synthetic C")
}

// comparePlayers holds the players' totals to those of stats, with a team as for --team.
func comparePlayers(b tab, s shelf, team string) {
	b.Helper()
	var totals stats.Totals
	for _, m := range s.matches {
		own, sides := *m, roster.Sides(m, team)
		own.PlayerRounds = slices.DeleteFunc(slices.Clone(m.PlayerRounds), func(p match.PlayerRound) bool {
			return team != "" && !slices.Equal(sides, []string{p.Team})
		})
		totals.Add(&own)
	}
	want := map[string]string{}
	for _, t := range totals.Rows() {
		if t.Split != stats.Overall {
			continue
		}
		c, assists := t.Score, "–"
		if c.Assists != nil {
			assists = strconv.Itoa(*c.Assists)
		}
		first, rounds, objectives := printed(c.ACS, 0, ""), c.KASTPct, ""
		if t.Game == match.Siege { // whose printed K is the game's count
			c.Kills = *c.CreditedKills
			if c.Deaths > 0 {
				c.KD = new(float64(c.Kills) / float64(c.Deaths))
			}
			first, rounds = printed(new(float64(c.Kills)/float64(c.Rounds)), 2, ""), c.KOSTPct
			objectives = fmt.Sprint(" ", c.Objectives)
		}
		want[string(t.Game)+" "+c.PlayerID] = fmt.Sprintf("%d/%d %d %s %s %s %s %s %s %d %d %s %d–%d %d %d%s %d/%d",
			t.MatchesWon, t.Matches, c.Rounds, first, printed(c.KD, 2, ""), printed(c.ADR, 0, ""),
			printed(c.HeadshotPct, 0, "%"), printed(rounds, 0, "%"), printed(c.SurvivalPct, 0, "%"), c.Kills, c.Deaths,
			assists, c.OpeningKills, c.OpeningDeaths, c.Trades, c.MultiKills, objectives, c.ClutchesWon, c.Clutches)
	}
	b.browse(s, "view", "players", "all", "1", "team", team)
	got := eval[map[string]string](b, `Object.fromEntries([...document.querySelectorAll("tbody tr")].map((row) => {
		const to = new URLSearchParams(row.querySelector("a").hash.slice(1));
		return [to.get("game") + " " + to.get("player"), [...row.cells].slice(2).map((c) => c.textContent).join(" ")];
	}))`)
	if diff := cmp.Diff(want, got); diff != "" || len(want) == 0 {
		b.Errorf("of %d players (-stats +page):\n%s", len(want), diff)
	}
}

func figuresEqualStats(b tab, s shelf) {
	played := map[string]match.Game{}
	for _, m := range s.matches {
		played[m.Map] = m.Game
	}
	for name, game := range played {
		compareFigures(b, s, "team", season.Roster, game, name)
	}
	for _, m := range s.matches[:2] {
		compareFigures(b, s, "team", season.Roster, m.Game, stats.All)
		compareFigures(b, s, "team", "Synthetic B", m.Game, m.Map)
		compareFigures(b, s, "with", m.Players[len(m.Players)-1].PlayerID, m.Game, m.Map)
	}
}

// compareFigures holds a report to what stats --team adds up. The report leaves out
// only the places of opening duels for both sides together.
func compareFigures(b tab, s shelf, kind, who string, game match.Game, mapName string) {
	b.Helper()
	var totals stats.TeamTotals
	for _, m := range s.matches {
		if sides := roster.Sides(m, who); len(sides) == 1 {
			totals.Add(m, sides[0])
		}
	}
	want := map[string]string{}
	for _, t := range totals.Rows() {
		bothSides := strings.Contains(string(t.Statistic), "opening") && t.Side == stats.All && t.Value != stats.All
		if t.Game != game || t.Map != mapName || bothSides {
			continue
		}
		key := fmt.Sprintf("%s|%s|%s|%s", t.Statistic, t.Side, t.Value, t.Against)
		want[key] = fmt.Sprintf("%d%% %d/%d", (200*t.Count+t.Of)/(2*t.Of), t.Count, t.Of)
		if t.Statistic == stats.Planted {
			want[key] += " " + printed(t.MeanSeconds, 0, " s")
		}
	}
	b.browse(s, "view", "report", kind, who, "game", string(game), "map", strings.TrimPrefix(mapName, stats.All))
	got := eval[map[string]string](b, `Object.fromEntries([...document.querySelectorAll("a.rate:not(.by-map *)")]
		.map((a) => [a.dataset.name,
			a.textContent + (a.dataset.name.startsWith("planted|") ? " " + a.parentNode.nextSibling.textContent : "")]))`)
	if diff := cmp.Diff(want, got); diff != "" || len(want) == 0 {
		b.Errorf("%s on %s has %d figures (-stats +page):\n%s", who, mapName, len(want), diff)
	}
}

// duel is an opening kill as the season's roster had it.
type duel struct {
	round int
	t     int64 // from the start of the round
	won   bool
	at    *match.Point
}

func duelsIn(s shelf, mapName string, side match.Side) (duels []duel) {
	for _, m := range s.matches {
		team := roster.Sides(m, season.Roster)[0]
		for _, k := range m.Kills {
			r := m.Rounds[slices.IndexFunc(m.Rounds, func(r match.Round) bool { return r.Round == k.Round })]
			if m.Map != mapName || !k.Opening || r.Winner == "" || (r.Attackers == team) != (side == match.Attack) {
				continue
			}
			d := duel{round: k.Round, t: k.TimeMs - r.StartMs, at: k.Victim}
			if slices.ContainsFunc(m.Players, func(p match.Player) bool { return p.PlayerID == k.KillerID && p.Team == team }) {
				d.won, d.at = true, k.Killer
			}
			duels = append(duels, d)
		}
	}
	return duels
}

func (d duel) moment() string { return fmt.Sprintf("round %d at %d", d.round, d.t-lead) }

// listedMoments returns where the links in the list of rounds lead.
func (b tab) listedMoments() (moments []string) {
	b.Helper()
	for _, fragment := range eval[[]string](b, `[...document.querySelectorAll("dialog[open] a")].map((a) => a.hash.slice(1))`) {
		to, err := url.ParseQuery(fragment)
		b.must(err)
		seconds, err := strconv.ParseFloat(to.Get("t"), 64)
		b.must(err)
		moments = append(moments, fmt.Sprintf("round %s at %.0f", to.Get("round"), seconds*1000))
	}
	return moments
}

func figuresLeadToRounds(b tab, s shelf) {
	mapName := s.matches[0].Map
	var won, lost []string
	for _, d := range duelsIn(s, mapName, match.Attack) {
		if d.won {
			won = append(won, d.moment())
		} else {
			lost = append(lost, d.moment())
		}
	}
	const figure = `[data-name="openings_won|attack|all|all"]`
	b.browse(s, "view", "report", "team", season.Roster, "map", mapName)
	b.pick(figure)
	got := b.listedMoments()
	if len(got) != len(won)+len(lost) || len(got) == 0 {
		b.Fatalf("the rounds are %q, want %q and %q", got, won, lost)
	}
	sorted := func(list []string) []string { return slices.Sorted(slices.Values(list)) }
	if !slices.Equal(sorted(got[:len(won)]), sorted(won)) || !slices.Equal(sorted(got[len(won):]), sorted(lost)) {
		b.Errorf("the rounds are %q, want %q and then %q", got, won, lost)
	}

	// The address has the list, and Escape returns to the figure.
	address := eval[string](b, `location.href`)
	b.do(chromedp.KeyEvent(kb.Escape))
	b.waitFor(fmt.Sprintf(`!location.hash.includes("rounds") && document.activeElement.matches(%q)`, figure))
	b.do(chromedp.Navigate("about:blank"), chromedp.Navigate(address))
	b.settle()
	b.openLink("dialog[open] a")
	if at := fmt.Sprintf("round %s at %d", strings.TrimSpace(b.round()), b.time()); at != got[0] {
		b.Errorf("the link to %s opens %s", got[0], at)
	}
}

// playersLeadToRounds follows the figures of each game's first player.
func playersLeadToRounds(b tab, s shelf) {
	for _, m := range s.matches[:2] {
		b.browse(s, "view", "players", "game", string(m.Game), "map", m.Map)
		id := eval[string](b, `new URLSearchParams(document.querySelector("td.name a").hash).get("player")`)
		for column, rests := range map[string]func(match.PlayerRound) bool{
			"rounds":       func(match.PlayerRound) bool { return true },
			"trades":       func(p match.PlayerRound) bool { return p.Trades > 0 },
			"clutches_won": func(p match.PlayerRound) bool { return p.ClutchSize != nil },
		} {
			var want []string
			for _, other := range s.matches {
				for _, p := range other.PlayerRounds {
					if other.Map == m.Map && p.PlayerID == id && rests(p) {
						want = append(want, fmt.Sprint("Round ", p.Round))
					}
				}
			}
			b.pick("td." + column + " a")
			got := eval[[]string](b, `[...document.querySelectorAll("dialog[open] a b")].map((e) => e.textContent)`)
			b.expect(column, slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(want)))
			b.do(chromedp.KeyEvent(kb.Escape))
			b.waitFor(`!location.hash.includes("rounds=")`)
		}

		var want []string
		for _, other := range s.matches {
			for _, k := range other.Kills {
				if other.Map == m.Map && k.Opening && (k.KillerID == id || k.VictimID == id) {
					duel := duel{round: k.Round, t: k.TimeMs - other.Rounds[k.Round-1].StartMs}
					want = append(want, duel.moment())
				}
			}
		}
		name := b.text("td.name bdi")
		b.pick("td.opening_kills a")
		got := b.listedMoments()
		if len(want) == 0 || !slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(want))) {
			b.Fatalf("the duels of %s are %q, want %q", name, got, want)
		}
		b.openLink("dialog[open] a")
		b.drawn()
		b.expect("the player who is followed", b.text(`.seat[aria-pressed="true"] .who bdi`), name)
	}
}

// marksAreWhereItHappened finds each duel under a mark, and measures between the marks by the picture's scale.
func marksAreWhereItHappened(b tab, s shelf) {
	for _, m := range s.matches[:2] {
		b.browse(s, "view", "report", "team", season.Roster, "map", m.Map)
		duels := map[string]duel{}
		for _, d := range duelsIn(s, m.Map, match.Defense) {
			duels[d.moment()] = d
		}
		marks := eval[[]struct {
			Href      string
			X, Y, Per float64 // in metres on the screen, and the picture's units in a metre
		}](b, `[...document.querySelectorAll(".mark[data-name^='duels|defense']")].map((a) => {
			const [bar, { e, f }] = [a.parentNode.querySelector(".scale"), a.transform.baseVal[0].matrix];
			const Per = bar.getBBox().width / parseFloat(bar.nextSibling.textContent);
			return { Href: a.getAttribute("href"), X: e / Per, Y: -f / Per, Per };
		})`)
		var origin *[2]float64
		for _, mark := range marks {
			eval[string](b, `location.hash = %q`, mark.Href)
			b.settle()
			for _, moment := range b.listedMoments() {
				d, known := duels[moment]
				if !known || d.at == nil {
					b.Fatalf("%s: no duel has a place in %s", m.Map, moment)
				}
				offset := [2]float64{d.at.X - mark.X, d.at.Y - mark.Y}
				if m.Game == match.Valorant { // whose x is up
					offset = [2]float64{d.at.Y - mark.X, d.at.X - mark.Y}
				}
				if origin == nil {
					origin = &offset
				}
				const twoClusters = 70 // units
				if miss := math.Hypot(offset[0]-origin[0], offset[1]-origin[1]); miss*mark.Per > twoClusters {
					b.Errorf("%s: the mark of %s is %.1f m off", m.Map, moment, miss)
				}
				delete(duels, moment)
			}
		}
		maps.DeleteFunc(duels, func(_ string, d duel) bool { return d.at == nil })
		if len(duels) > 0 || len(marks) < 2 {
			b.Errorf("%s has %d marks, and none for %q", m.Map, len(marks), slices.Collect(maps.Keys(duels)))
		}
		kinds := []string{"positions|attack", "positions|defense", "plants", "utility"}
		if m.Game == match.Siege {
			kinds = append(kinds, "reinforcement|defense", "breach")
		}
		for _, kind := range kinds {
			if b.count(fmt.Sprintf(".mark[data-name^=%q]", kind)) == 0 {
				b.Errorf("%s has no picture of %s", m.Map, kind)
			}
		}
	}
}

func picturesNarrowInPlace(b tab, s shelf) {
	b.browse(s, "view", "report", "team", season.Roster, "map", s.matches[0].Map)
	pistols := b.text(`[data-name="pistols_won|attack|all|all"] span`)
	eval[bool](b, `{
		const menu = document.querySelector("[data-name=buy]");
		scrollTo(0, 700);
		menu.focus({ preventScroll: true });
		menu.value = "pistol";
		menu.dispatchEvent(new Event("change"));
	}`)
	b.waitFor(`location.hash.includes("buy=pistol")`)
	b.waitFor(`scrollY === 700 && document.activeElement.dataset.name === "buy"`)
	_, want, _ := strings.Cut(pistols, "/")
	if got := b.text(`figcaption [data-name^="positions|attack"]`); !strings.HasPrefix(got, want+" round") {
		b.Errorf("the picture has %s, of %s pistol rounds", got, want)
	}
	b.openLink(".actions a")
	if got := b.count(".layer"); strconv.Itoa(got) != want {
		b.Errorf("the overlay has %d of %s pistol rounds", got, want)
	}
}

func reportPrints(b tab, s shelf) {
	medium := func(name string) {
		_, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: name})
		b.must(err)
	}
	const paper = 700 // pixels between the margins of A4
	b.resize(paper, 1000)
	medium("print")
	defer b.resize(1440, 900)
	defer medium("screen")
	for _, m := range s.matches[:2] {
		b.browse(s, "view", "report", "team", season.Roster, "map", m.Map, "rounds", "rounds_won|all|all|all")
		faults := eval[[]string](b, `[
			getComputedStyle(document.documentElement).backgroundColor !== "rgb(255, 255, 255)" && "the paper is not white",
			...[...document.querySelectorAll("button, select, input, dialog, .choices, .button")]
				.filter((e) => e.checkVisibility()).map((e) => "a control: " + e.textContent),
			...[...document.querySelectorAll("table, figure")].filter((e) => e.getBoundingClientRect().right > %d)
				.map((e) => "too wide: " + e.textContent),
			...[...document.querySelectorAll("figure")].filter((e) => getComputedStyle(e).breakInside !== "avoid")
				.map(() => "a picture can be cut"),
		].filter(Boolean)`, paper)
		if len(faults) > 0 || b.count("figure") == 0 {
			b.Errorf("%s has %d pictures, and on paper: %q", m.Map, b.count("figure"), faults)
		}
	}
}

// reportNamesAMissingFile empties the reports, and so must come last.
func reportNamesAMissingFile(b tab, s shelf) {
	reports, err := filepath.Glob(filepath.Join(s.dir, "reports", "*.js"))
	b.must(err)
	for _, path := range reports {
		b.must(os.WriteFile(path, nil, 0o600))
	}
	b.do(chromedp.Navigate("about:blank"))
	b.browse(s, "view", "report", "team", season.Roster)
	b.expectText("main", ".js is missing or damaged")
	b.browse(s, "view", "players")
	b.pick("td.kills a")
	b.expectText("dialog[open]", ".js is missing or damaged")
}
