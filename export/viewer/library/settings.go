package library

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"time"

	"github.com/debrief-go/debrief/replay/match"
	"github.com/debrief-go/debrief/replay/match/stats"
	"github.com/debrief-go/debrief/replay/roster"
)

// Chosen says which settings of a run the user chose. The library keeps those for later runs.
// Choosing nil Names makes it forget the names that it has.
type Chosen struct{ Names, TradeWindow, KAST bool }

// settings are what was last chosen. Each is nil if it never was.
type settings struct {
	Names       *roster.Roster  `json:"names,omitempty"`
	TradeWindow *time.Duration  `json:"trade_window_ns,omitempty"`
	KAST        *stats.KASTRule `json:"kast,omitempty"`
}

// settle keeps what this run chose, and takes the rest from what earlier runs did.
func (r *run) settle() error {
	var kept settings
	if err := r.folder.load(settingsFile, &kept); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return r.folder.failed(settingsFile, fmt.Errorf("damaged (%w); delete it, and give the names again", err))
	}
	if r.Chosen.Names {
		kept.Names = r.Replay.Names
	}
	if r.Chosen.TradeWindow {
		kept.TradeWindow = &r.Replay.TradeWindow
	}
	if r.Chosen.KAST {
		kept.KAST = &r.Replay.KAST
	}
	r.keptNames = kept.Names
	r.statistics = stats.Options{
		TradeWindow: cmp.Or(*cmp.Or(kept.TradeWindow, &r.Replay.TradeWindow), stats.DefaultTradeWindow),
		KAST:        *cmp.Or(kept.KAST, &r.Replay.KAST),
	}
	if r.Chosen == (Chosen{}) {
		return nil
	}
	return r.folder.save(settingsFile, kept)
}

// name gives a match the run's names, and over them those that were chosen.
func (r *run) name(m *match.Match) *match.Match {
	r.Replay.Names.Apply(m)
	r.keptNames.Apply(m)
	return m
}
