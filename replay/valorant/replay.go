// Package valorant decodes whole VALORANT replays (.vrf) by composing the
// layers below it into one parallel pass.
//
// [NewReader] reads only the head of the file, for any build. [Replay.Run]
// makes tables, a match and a report from one pass, and [Replay.Records] hands
// out everything that the replay says, in order, for a program that wants its
// own view of it.
//
// A pass decodes every block, unless its request is [report.Request.Lean]: then a
// block that can hold nothing wanted is not even unscrambled. Each table has the
// same rows either way.
//
// Damage inside a packet loses only that packet, bunch or block: the report
// counts it, and decoding goes on. A cut file or a corrupt chunk ends the pass
// with a [report.DamageError], beside everything that came before. A failure to
// read the input is an ordinary error.
package valorant

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/debrief-go/debrief/container"
	"github.com/debrief-go/debrief/decode"
	"github.com/debrief-go/debrief/replay/internal/errpath"
	"github.com/debrief-go/debrief/replay/internal/pass"
	"github.com/debrief-go/debrief/replay/match"
	"github.com/debrief-go/debrief/replay/match/stats"
	"github.com/debrief-go/debrief/replay/report"
	"github.com/debrief-go/debrief/replay/table"
	"github.com/debrief-go/debrief/replay/valorant/internal/raw"
	"github.com/debrief-go/debrief/replay/valorant/maps"
	"github.com/debrief-go/debrief/transform"
)

// ErrUnknownBuild says that a replay is from a build of the game whose
// scrambling is not known. Package transform/solve can recover it.
var ErrUnknownBuild = errors.New("unknown build")

// Options configure a Replay. The zero Options are the defaults.
type Options struct {
	// Name is what errors and the manifest call the file.
	Name string
	// Jobs is how many cores to use; all if it is not positive.
	Jobs int
	// TradeWindow is how soon a kill must follow a death to trade it; see package stats.
	TradeWindow time.Duration
	// KAST is the definition of KAST.
	KAST stats.KASTRule
	// Builds are tried for a branch that package transform does not know.
	Builds []transform.Build
	// Decompress replaces the built-in Oodle decoder; see [container.Options].
	Decompress func(src []byte, size int64) ([]byte, error)
	Limits     container.Limits

	types decode.Options // set by tests alone
}

// Replay is an open replay. It is safe for concurrent use if its input is.
type Replay struct {
	in      io.ReaderAt
	file    *container.Reader
	size    int64
	options Options
}

// NewReader reads the info and the header of the replay in, which has size bytes.
func NewReader(in io.ReaderAt, size int64, o Options) (*Replay, error) {
	r := &Replay{in: in, size: size, options: o}
	file, err := r.open(new(pass.Inputs))
	if err != nil {
		return nil, err
	}
	r.file = file
	return r, nil
}

// open returns a reader of the file whose failures inputs remembers.
func (r *Replay) open(inputs *pass.Inputs) (*container.Reader, error) {
	o := &r.options
	in := inputs.Watch(o.Name, r.in)
	file, err := container.NewReader(in, r.size, container.Options{Decompress: o.Decompress, Limits: o.Limits})
	if err != nil {
		return nil, cmp.Or(inputs.Failure(), errpath.Prefix(o.Name, err))
	}
	return file, nil
}

// Info returns what the head of the file says.
func (r *Replay) Info() report.Info {
	info := report.Info{
		Game: match.Valorant, MatchID: r.file.Info.FriendlyName, Build: r.file.Header.Branch, Map: r.mapPath(),
		DurationMs: int64(r.file.Info.LengthMs), Size: r.size,
	}
	if t := r.file.Info.Time(); t.Year() > 1 && t.Year() <= 9999 {
		info.StartedAt = t
	}
	if m, known := maps.Lookup(info.Map); known {
		info.Map = m.Name
	}
	return info
}

func (r *Replay) mapPath() string {
	if levels := r.file.Header.Levels; len(levels) > 0 {
		return levels[0].Path
	}
	return ""
}

// Tables returns every table of a VALORANT replay: raw, checkpoint and match.
func Tables() []*table.Table { return append(raw.Tables().All(), match.Tables(match.Valorant)...) }

// unscrambler returns the transform of the replay's build, and whether that is
// one of Options.Builds. An error says why the replay cannot be decoded.
func (r *Replay) unscrambler() (t transform.Transform, solved bool, err error) {
	if r.file.Info.Encrypted {
		return t, false, errpath.Prefix(r.options.Name, container.ErrEncrypted)
	}
	branch := r.file.Header.Branch
	if known, ok := transform.Lookup(branch); ok {
		return known, false, nil
	}
	for _, b := range r.options.Builds {
		if b.Branch == branch {
			t, err = transform.New(b)
			if err != nil {
				err = errpath.Prefix(r.options.Name, err)
			}
			return t, true, err
		}
	}
	return t, false, errpath.Prefix(r.options.Name, fmt.Errorf("%w %q", ErrUnknownBuild, branch))
}
