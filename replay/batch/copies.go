package batch

import (
	"context"
	"slices"

	"github.com/debrief-go/debrief/replay"
	"github.com/debrief-go/debrief/replay/report"
)

// Copies are the recordings of one match.
type Copies struct {
	Info    report.Info // what the first one's headers say
	Sources []Source
}

// Group sorts the recordings that [Find] yields by match, in the order in which
// they are found. It decodes nothing. The error is that of ctx.
func Group(ctx context.Context, paths []string, o replay.Options) (matches []Copies, failed []Result, err error) {
	places := map[string]int{}
	for s, err := range Find(paths...) {
		var info report.Info
		if err == nil {
			info, err = s.Info(ctx, o)
		}
		if ctx.Err() != nil {
			return nil, nil, ctx.Err()
		}
		if err != nil {
			failed = append(failed, Result{Source: s, Err: err})
			continue
		}
		key := string(info.Game) + "/" + info.MatchID
		if _, known := places[key]; !known {
			places[key] = len(matches)
			matches = append(matches, Copies{Info: info})
		}
		m := &matches[places[key]]
		m.Sources = append(m.Sources, s)
	}
	return matches, failed, nil
}

// Choice is the recording that stands for a match.
type Choice struct {
	Source Source
	// Report is nil if no recording could be used.
	Report *report.Report
	// Damage is the [report.DamageError] of a recording that was salvaged.
	Damage error
	// Failed are the recordings that could not be used and might have been better.
	Failed []Result
}

// attempt is a decoded recording.
type attempt struct {
	recording
	source Source
	report *report.Report
	err    error
}

// Best decodes each different recording of the match and returns the most
// complete, which is the one that [Run] writes. Of the options it uses Replay and
// Salvage. The request must write no tables. The error is that of ctx.
func (c Copies) Best(ctx context.Context, request report.Request, o Options) (Choice, error) {
	if len(c.Sources) > 1 && len(request.Rows) > 0 { // the choice goes by all that each has lost
		request.Rows = append(slices.Clip(request.Rows), "matches")
	}
	var best attempt
	var used []recording
	var unused []attempt
	for _, s := range c.Sources {
		a := attempt{source: s}
		if len(c.Sources) > 1 {
			s, a.recording, a.err = s.identify(ctx)
		}
		if a.err == nil && slices.ContainsFunc(used, a.same) {
			continue
		}
		if a.err == nil {
			a.report, a.err = s.decode(ctx, o.Replay, request, &a.recording)
		}
		if ctx.Err() != nil {
			return Choice{}, ctx.Err()
		}
		if a.err != nil && (!a.Cut || !o.Salvage) {
			a.report = nil
			unused = append(unused, a)
			continue
		}
		used = append(used, a.recording)
		if best.report == nil || a.beats(best.recording) {
			best = a
		}
	}
	choice := Choice{Source: best.source, Report: best.report, Damage: best.err}
	for _, a := range unused {
		if best.report == nil || a.Extent == nil || a.beats(best.recording) {
			choice.Failed = append(choice.Failed, Result{Source: a.source, Err: a.err})
		}
	}
	return choice, nil
}
