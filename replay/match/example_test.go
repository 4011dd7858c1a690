package match_test

import (
	"context"
	"fmt"
	"log"
	"strings"
	"time"

	"github.com/debrief-go/debrief/replay"
	"github.com/debrief-go/debrief/replay/match"
	"github.com/debrief-go/debrief/replay/table"
)

// A match is plain Go values, and each of its slices is also a table.
func Example() {
	m := &match.Match{
		Header: match.Header{ID: "final", Game: match.Valorant},
		Teams:  []match.Team{{Team: "Red", Score: new(13)}, {Team: "Blue"}},
	}
	var store table.Memory
	if err := m.WriteTables(context.Background(), &store, match.Tables(m.Game)); err != nil {
		log.Fatal(err)
	}
	for _, row := range store.Rows("teams") {
		fmt.Println(row["match_id"], row["team"], row["score"]) // what is not known is null
	}
	// Output:
	// final Red 13
	// final Blue <nil>
}

// Events are values for a type switch, and mean the same in both games.
func ExampleMatch_Events() {
	r, err := replay.Open("../../examples/replays/siege-sample", replay.Options{})
	if err != nil {
		log.Fatal(err)
	}
	defer func() { _ = r.Close() }()
	m, err := r.Match(context.Background())
	if err != nil {
		log.Fatal(err)
	}

	kills := 0
	for event := range m.Events() {
		switch e := event.(type) {
		case match.Started[match.Round]:
			kills = 0
		case match.Kill:
			kills++
		case match.RoundDecided:
			fmt.Printf("round %d: %s wins by %s after %d kills\n", e.Round, e.Row.WinnerSide, e.Row.Reason, kills)
		}
	}
	// Output:
	// round 1: defense wins by defuse after 8 kills
	// round 2: attack wins by elimination after 7 kills
	// round 3: defense wins by defuse after 9 kills
	// round 4: attack wins by detonation after 8 kills
	// round 5: attack wins by elimination after 8 kills
}

// At gives the state of everything at one moment, here just before the first kill.
func ExampleMatch_At() {
	r, err := replay.Open("../../examples/replays/sample.vrf", replay.Options{})
	if err != nil {
		log.Fatal(err)
	}
	defer func() { _ = r.Close() }()
	m, err := r.Match(context.Background())
	if err != nil {
		log.Fatal(err)
	}

	kill := m.Kills[0]
	now, _ := m.At(kill.Round, kill.TimeMs-1)
	fmt.Println("score", now.Score, "with", now.Clock.Seconds, "s on the clock")
	for _, p := range now.Players {
		if p.PlayerID == kill.VictimID {
			fmt.Printf("%s is in %s with a %s and %.0f health\n", p.Character, p.Place, p.Item, *p.Health.Health)
		}
	}
	// Output:
	// score map[Blue:0 Red:0] with 89 s on the clock
	// Reyna is in A Site with a Classic and 100 health
}

// A deadline ends the writing of a long match, and tables can be left out.
func ExampleMatch_WriteJSONContext() {
	m := &match.Match{
		Header: match.Header{ID: "final", Game: match.Siege},
		Teams:  []match.Team{{Team: "0", Name: "Owls", Score: new(4)}},
	}
	teams, err := replay.Select(match.Tables(m.Game), "teams", false)
	if err != nil {
		log.Fatal(err)
	}
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	var text strings.Builder
	if err := m.WriteJSONContext(ctx, &text, match.JSONOptions{Tables: teams}); err != nil {
		log.Fatal(err)
	}
	_, rows, _ := strings.Cut(text.String(), `"teams":`)
	fmt.Print(rows)

	cancel()
	fmt.Println(m.WriteJSONContext(ctx, &text, match.JSONOptions{}))
	// Output:
	// [{"team":"0","name":"Owls","score":4}]}
	// context canceled
}
