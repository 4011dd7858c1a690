package cli

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/debrief-go/debrief/cmd/internal/board"
	"github.com/debrief-go/debrief/cmd/internal/overview"
	"github.com/debrief-go/debrief/replay/batch"
	"github.com/debrief-go/debrief/replay/roster"
)

// summary is the statistics of many matches, as --json prints them.
type summary struct {
	Matches int               `json:"matches"`
	Copies  int               `json:"copies_skipped"`
	Failed  []unreadFile      `json:"failed"`
	Totals  []json.RawMessage `json:"totals"`

	Team           string            `json:"team,omitzero"`
	TeamStatistics []json.RawMessage `json:"team_statistics,omitzero"`
}

type unreadFile struct {
	Path  string `json:"path"`
	Error string `json:"error"`
}

func (s *summary) fail(path string, err error) {
	s.Failed = append(s.Failed, unreadFile{path, strings.TrimPrefix(err.Error(), path+": ")})
}

// count adds a match's best recording to the overview.
func (a *app) count(s *summary, o *overview.Overview, copies batch.Copies, best batch.Choice) {
	for _, failed := range best.Failed {
		s.fail(failed.Source.Path, a.hinted(failed.Err))
	}
	if best.Report == nil {
		return
	}
	m, path, team := best.Report.Match, best.Source.Path, ""
	if o.Team != "" {
		sides := roster.Sides(m, o.Team)
		if len(sides) != 1 {
			a.warn(fmt.Sprintf("%s: left out, as %q fits both sides; a player's id would choose one", path, o.Team))
			return
		}
		team = sides[0]
	}
	a.warnOfLosses(best.Report, best.Damage, path+": ")
	a.warnAbout(m, path+": ")
	o.Add(m, path, team)
	s.Matches++
	s.Copies += len(copies.Sources) - len(best.Failed) - 1
}

func (a *app) statsOfMany(ctx context.Context, paths []string, f statsFlags) error {
	s := summary{Failed: []unreadFile{}}
	o := &overview.Overview{Team: a.filter.Team, Details: f.workbook}
	unread, err := a.eachMatch(ctx, paths, statsRequest(), func(copies batch.Copies, best batch.Choice) {
		a.count(&s, o, copies, best)
	})
	if err != nil {
		return err
	}
	if several := o.Namesakes(); several != nil {
		const text = "%q fits several players, whose sides are added up: %s; a whole name or a player's id chooses one"
		a.warn(fmt.Sprintf(text, o.Team, strings.Join(several, ", ")))
	}
	undecoded := s.Failed
	s.Failed = []unreadFile{}
	for _, failed := range unread {
		s.fail(failed.Source.Path, failed.Err)
	}
	s.Failed = append(s.Failed, undecoded...)
	if f.workbook && s.Matches == 0 {
		a.listFailures(s.Failed)
		return errors.New("there is no match to make a workbook of")
	}
	if err := a.printSummary(ctx, &s, o, f); err != nil || len(s.Failed) == 0 {
		return err
	}
	if err := a.stdout.Flush(); err != nil { // so that the list is the last thing on the screen
		return err
	}
	a.listFailures(s.Failed)
	return status(1)
}

func (a *app) listFailures(files []unreadFile) {
	for _, file := range files {
		a.printError(file.Path + ": " + file.Error)
	}
}

func (a *app) printSummary(ctx context.Context, s *summary, o *overview.Overview, f statsFlags) error {
	switch {
	case f.workbook:
		if slices.ContainsFunc(o.Teams(), func(t overview.Team) bool { return t.Name == overview.Unnamed }) {
			a.warn(`sides without a name are added up as "` + overview.Unnamed + `"; --names tells them apart`)
		}
		return writeWorkbook(a.stdout, o)
	case f.csv && o.Team != "":
		return a.printRecords(teamRecords(o), false)
	case f.csv, f.json:
		totals, err := f.totals(ctx, o.Players())
		if err != nil {
			return err
		}
		if f.csv {
			return a.printRecords(totals, false)
		}
		s.Totals = totals.Objects()
		if o.Team != "" {
			s.Team, s.TeamStatistics = o.TeamName(), teamRecords(o).Objects()
		}
		return a.printJSON(s)
	}
	_, err := fmt.Fprintf(a.stdout, "%sMatches: %d; copies skipped: %d; files that failed: %d\n",
		board.Overview(o, f.splits, a.inColour()), s.Matches, s.Copies, len(s.Failed))
	return err
}
