package batch

import (
	"cmp"
	"slices"

	"github.com/debrief-go/debrief/replay/match"
	"github.com/debrief-go/debrief/replay/report"
	"github.com/debrief-go/debrief/replay/roster"
)

// Listing is a match in a list of matches.
type Listing struct {
	// Info is zero for a file whose header cannot be read. Its duration is the match's,
	// where the header has none.
	report.Info
	Path     string       // of the best recording, or else of the first that failed
	Copies   int          // how many other recordings there are
	Teams    []match.Team // nil if it could not be decoded
	Complete *bool        // nil if too little was read to tell
	// Problem says why it could not be decoded, or what it lacks.
	Problem string
}

// List describes a match by what [Copies.Best] made of it. The side that team stands
// for, if any, comes first; see [roster.Sides].
func (c Copies) List(best Choice, team string) Listing {
	l := Listing{Info: c.Info, Path: best.Source.Path, Copies: len(c.Sources) - 1}
	if best.Report == nil {
		l.Path = best.Failed[0].Source.Path
		l.Complete, l.Problem = new(false), cause(l.Path, best.Failed[0].Err)
		return l
	}
	m := best.Report.Match
	l.Teams = slices.Clone(m.Teams)
	if !best.Report.Unread {
		l.Complete = new(best.Report.Complete)
	}
	if m.DurationMs != nil {
		l.DurationMs = *m.DurationMs
	}
	if m.StartedAt != nil {
		l.StartedAt = *m.StartedAt
	}
	if sides := roster.Sides(m, team); len(sides) == 1 && l.Teams[0].Team != sides[0] {
		slices.Reverse(l.Teams)
	}
	switch {
	case best.Damage != nil:
		l.Problem = cause(l.Path, best.Damage)
	case m.NoAnalytics != "":
		l.Problem = m.NoAnalytics
	case !best.Report.Complete && len(best.Report.Warnings) > 0:
		l.Problem = best.Report.Warnings[0]
	}
	return l
}

// List describes a file that [Group] could not read.
func (r Result) List() Listing {
	return Listing{Path: r.Source.Path, Complete: new(false), Problem: cause(r.Source.Path, r.Err)}
}

// NewestFirst compares listings for sorting. Those without a date come last.
func NewestFirst(a, b Listing) int {
	return cmp.Or(b.StartedAt.Compare(a.StartedAt), cmp.Compare(a.Path, b.Path))
}
