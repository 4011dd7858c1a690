// Package season writes the matches of one roster against several others, on two
// maps, in both games, with a file of names. It returns what truly happened.
//
// It is as untidy as a real season: the roster has a substitute and once a guest,
// is now the first team and now the second, and one of its opponents is in no file.
//
// The second map of each game is the first one's floor plan under another name.
package season

import (
	"bytes"
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/debrief-go/debrief/replay/match"
	"github.com/debrief-go/debrief/tools/internal/siegematch"
)

// Roster is the name of the team that plays every match.
const Roster = "Synthetic A"

// Options describe a season. The same Options give the same files.
type Options struct {
	Seed    uint64
	Matches int // of each game; 0 means 12
	Half    int // rounds in a half of VALORANT; 0 means 12
}

// Season is what was written.
type Season struct {
	Names    string // the path of the file
	Valorant []Valorant
	Siege    []Siege
}

// Valorant is one match of that game.
type Valorant struct {
	Path  string
	Team  string // the roster's
	Truth *match.Match
	// Standing has, by round, how many attackers and defenders were alive from the start of play to the decision.
	Standing map[int][][2]int
}

// Siege is one match of that game.
type Siege struct {
	Path  string
	Team  int // the roster's
	Map   string
	Truth *siegematch.Match
}

// Write fills a folder with names.csv and the folders valorant and siege.
func Write(dir string, o Options) (*Season, error) {
	o.Matches = cmp.Or(o.Matches, 12)
	if o.Matches < 1 || o.Matches > mostMatches {
		return nil, fmt.Errorf("a season has 1 to %d matches, not %d", mostMatches, o.Matches)
	}
	s := &Season{
		Names:    filepath.Join(dir, "names.csv"),
		Valorant: make([]Valorant, o.Matches), Siege: make([]Siege, o.Matches),
	}
	if err := os.MkdirAll(filepath.Join(dir, "valorant"), 0o777); err != nil {
		return nil, err
	}
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for n := range o.Matches {
		f := schedule(o.Seed, n)
		group.Go(func() (err error) {
			s.Valorant[n], err = f.writeValorant(filepath.Join(dir, "valorant"), o.Half)
			return err
		})
		group.Go(func() (err error) {
			s.Siege[n], err = f.writeSiege(filepath.Join(dir, "siege"))
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	return s, os.WriteFile(s.Names, names(), 0o666)
}

const (
	mostMatches = 1000
	teamSize    = 5
	substitute  = 5 // the roster's sixth seat
	opponents   = 3 // of which the last is in no file
)

// account is a player. Club 0 is the roster.
type account struct{ club, seat int }

func (a account) name() string { return fmt.Sprintf("Synth-%c%d", 'A'+a.club, a.seat+1) }

// id is the same in both games, and differs from any other in its first group.
func (a account) id() string {
	return fmt.Sprintf("%04d%04d-5ea5-4000-8000-%06d%06d", a.club+1, a.seat+1, a.club+1, a.seat+1)
}

func names() []byte {
	text := bytes.NewBufferString("player_id,name,team\n")
	for club := range opponents {
		for seat := range teamSize + 1 {
			if a := (account{club, seat}); seat != substitute || club == 0 {
				fmt.Fprintf(text, "%s,%s,Synthetic %c\n", a.id(), a.name(), 'A'+club)
			}
		}
	}
	return text.Bytes()
}

// fixture is a match to be played.
type fixture struct {
	number    int // from 0
	seed      uint64
	start     time.Time
	players   [2 * teamSize]account // the first attackers first
	roster    int                   // which of the two teams it is
	secondMap bool
}

func schedule(seed uint64, n int) fixture {
	f := fixture{
		number: n, seed: seed*mostMatches + uint64(n), roster: n % 2, secondMap: (n+1)/2%2 == 1,
		start: time.Date(2026, time.July, 1+3*n, 19, 30, 0, 0, time.UTC),
	}
	own, theirs := f.players[f.roster*teamSize:], f.players[(1-f.roster)*teamSize:]
	for seat := range teamSize {
		own[seat], theirs[seat] = account{0, (seat + n) % teamSize}, account{1 + n%opponents, seat}
	}
	if n%3 == 1 {
		own[0].seat = substitute
	}
	if n == 3 { // a guest from a team that the roster otherwise plays against
		own[1] = account{2, 0}
	}
	return f
}
