// Package details reads the match details that Riot keeps of a VALORANT match,
// and compares them with what a replay gave. They come from the game's servers
// by another route than the replay, so agreement is evidence that it was read
// correctly.
//
// Three forms of JSON are read: the game client's, that of the public API
// (val-match-v1), and HenrikDev's v4.
//
// The public API encrypts the accounts, so its players are paired by team and agent. A figure that
// the details lack is not compared.
package details

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/debrief-go/debrief/replay/match"
)

// The limits. A long match has about 1 MiB and 50,000 values.
const (
	maxBytes  = 32 << 20
	maxValues = 500_000
)

// The errors that a caller may want to tell apart.
var (
	ErrFormat     = errors.New("not the match details of Riot or of HenrikDev v4")
	ErrOtherMatch = errors.New("the details are of another match")
)

// Details is what the match details say, whatever their form. UUIDs are in lower case.
type Details struct {
	MatchID string
	// Names has "name#tag" by account. The details may leave any name out.
	Names map[string]string

	// Below, a nil pointer is something that the details do not have.
	players []player
	wins    map[string]*int // by team, in lower case
	rounds  []round
	kills   []kill
}

type player struct {
	id, team string
	agent    string  // its id; only Riot's forms need it
	stats    *totals // nil for an observer
}

type totals struct{ Kills, Deaths, Assists, Score *int }

type round struct {
	number                 int // from 1
	winner                 string
	result                 *string
	planter, defuser, site string
	players                []playerRound
}

type playerRound struct {
	id                        string
	damage                    []damage
	loadout, remaining, spent *int
	weapon, armor             *string // ids; empty for none
}

type damage struct {
	receiver string
	amount   float64
}

type kill struct {
	round          int // from 1
	roundMs        *int64
	killer, victim string
	assistants     []string
	kind, item     string // "Weapon", "Bomb" and so on; the id of a gun
}

// Read reads match details in UTF-8, or in UTF-16 with a byte order mark. Any
// other content gives an error that wraps [ErrFormat].
func Read(r io.Reader) (*Details, error) {
	text := transform.NewReader(r, unicode.BOMOverride(unicode.UTF8.NewDecoder()))
	data, err := io.ReadAll(io.LimitReader(text, maxBytes+1))
	if err != nil {
		return nil, err
	}
	if len(data) > maxBytes || bytes.Count(data, []byte(",")) > maxValues {
		return nil, fmt.Errorf("%w: it is over the limit of %d MiB or %d values", ErrFormat, maxBytes>>20, maxValues)
	}
	var file struct {
		riotMatch
		Data *henrikMatch
	}
	if err := json.Unmarshal(data, &file); err != nil {
		return nil, fmt.Errorf("%w: %s", ErrFormat, explain(err, data))
	}
	d := &Details{Names: map[string]string{}, wins: map[string]*int{}}
	if file.Data != nil {
		file.Data.fill(d)
	} else {
		file.fill(d)
	}
	if d.MatchID == "" {
		return nil, fmt.Errorf("%w: it has neither matchInfo.matchId nor data.metadata.match_id", ErrFormat)
	}
	if len(d.players) == 0 {
		return nil, fmt.Errorf("%w: it has no players", ErrFormat)
	}
	return d, nil
}

// explain says where and why data does not fit, without naming Go's types.
func explain(err error, data []byte) string {
	line := func(offset int64) int { return 1 + bytes.Count(data[:min(offset, int64(len(data)))], []byte("\n")) }
	if e, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fmt.Sprintf("it is not JSON: line %d: %v", line(e.Offset), e)
	}
	e, ok := errors.AsType[*json.UnmarshalTypeError](err)
	switch {
	case !ok:
		return err.Error()
	case e.Value == "array" && (e.Field == "" || e.Field == "Data"):
		return "it is a list, and must be one match"
	case e.Field == "":
		return "it is a JSON " + e.Value
	}
	key := e.Field[strings.LastIndexByte(e.Field, '.')+1:]
	return fmt.Sprintf("line %d: unexpected %.40s in %q", line(e.Offset), e.Value, strings.ToLower(key[:1])+key[1:])
}

func (d *Details) addPlayer(p player, name, tag string) {
	d.players = append(d.players, p)
	if name != "" {
		d.Names[p.id] = strings.TrimSuffix(name+"#"+tag, "#")
	}
}

// reason gives the reason of a round's result. Riot has no code for a win on time.
func reason(result string) match.Reason {
	switch result {
	case "Elimination", "Eliminated":
		return match.ByElimination
	case "Defuse", "Bomb defused":
		return match.ByDefuse
	case "Detonate", "Bomb detonated":
		return match.ByDetonation
	case "", "Round timer expired":
		return match.ByTime
	case "Surrendered":
		return match.BySurrender
	}
	return match.Reason(result)
}
