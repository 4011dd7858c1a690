package cli

import (
	"bytes"
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/debrief-go/debrief/cmd/internal/input"
	"github.com/debrief-go/debrief/cmd/internal/output"
	"github.com/debrief-go/debrief/replay"
	"github.com/debrief-go/debrief/replay/match"
	"github.com/debrief-go/debrief/replay/report"
	"github.com/debrief-go/debrief/replay/valorant/details"
)

type validateFlags struct {
	diagnostics, checkpoints, checks, json bool
	against                                string
}

func (f validateFlags) request() report.Request {
	return report.Request{Checkpoints: f.checkpoints, Match: f.checks || f.against != "", NoTracks: true}
}

// validation is the outcome for one replay, as --json prints it.
type validation struct {
	Path         string              `json:"path"`
	Game         match.Game          `json:"game,omitempty"`
	Build        string              `json:"build,omitempty"`
	Verdict      report.Verdict      `json:"verdict"`
	Error        string              `json:"error,omitempty"`
	Complete     bool                `json:"complete"`
	Lost         int64               `json:"lost"`
	Typed        int64               `json:"typed_rows"`
	Typeable     int64               `json:"typeable_rows"`
	Warnings     []string            `json:"warnings,omitempty"`
	Diagnostics  []string            `json:"diagnostics,omitempty"`
	FailedChecks []failedCheck       `json:"failed_checks,omitzero"`
	Against      *details.Comparison `json:"against,omitempty"`
	Manifest     any                 `json:"manifest,omitempty"`
}

type failedCheck struct {
	Check  string `json:"check"`
	Detail string `json:"detail"`
}

func newValidateCommand(a *app) *cobra.Command {
	var f validateFlags
	c := &cobra.Command{
		Use:   "validate PATH...",
		Short: "Decode replays in full and write nothing",
		Long: `Decode a replay in full, write nothing, and report whether anything was lost.
Several paths, or a folder of replays, give a summary of them all.

The status is 0 for a pass, 1 for a failure and 2 if there is nothing to validate.
A failed check does not change it.

--against compares a VALORANT replay with its match details, as the game client,
Riot's API or HenrikDev's v4 serve them. Any difference is a failure.`,
		Args: paths(1, 0),
		RunE: func(c *cobra.Command, args []string) error {
			one := isOneReplay(args)
			if c.Flags().Changed("against") && (f.against == "" || !one) {
				return errors.New("--against takes the match details of one replay")
			}
			if !one {
				return a.validateCorpus(c.Context(), args, f)
			}
			return a.with(args[0], func(r *replay.Replay) error { return a.validate(c.Context(), args[0], r, f) })
		},
	}
	c.Flags().BoolVar(&f.diagnostics, "diagnostics", false, "list each lost block")
	c.Flags().BoolVar(&f.checkpoints, "checkpoints", false, "decode VALORANT's checkpoints too")
	c.Flags().BoolVar(&f.checks, "checks", false, "build the match, and list the cross-checks that fail")
	c.Flags().StringVar(&f.against, "against", "", "compare the match with the match details in this JSON `FILE`")
	c.Flags().BoolVar(&f.json, "json", false, "print the report as JSON")
	return c
}

func newValidation(path string, info report.Info, rep *report.Report, err error, f validateFlags) validation {
	v := validation{Path: path, Game: info.Game, Build: info.Build, Verdict: report.Fail}
	if err != nil {
		v.Error = err.Error()
	}
	if rep == nil {
		return v
	}
	v.Verdict, v.Complete, v.Lost = rep.Verdict, rep.Complete, rep.Lost
	v.Typed, v.Typeable, v.Warnings = rep.Typed, rep.Typeable, rep.Warnings
	if f.diagnostics {
		v.Diagnostics = rep.Diagnostics
	}
	if rep.Match != nil && f.checks {
		v.FailedChecks = []failedCheck{}
		for _, check := range rep.Match.Checks {
			if check.Passed != nil && !*check.Passed {
				v.FailedChecks = append(v.FailedChecks, failedCheck{check.Check, check.Detail})
			}
		}
	}
	return v
}

// findings are the lines that say what is wrong.
func (v *validation) findings() (lines []string) {
	for _, w := range v.Warnings {
		lines = append(lines, "warning: "+w)
	}
	for _, d := range v.Diagnostics {
		lines = append(lines, "lost: "+d)
	}
	for _, c := range v.FailedChecks {
		lines = append(lines, "failed check: "+c.Check+": "+c.Detail)
	}
	if v.Against != nil {
		for _, d := range v.Against.Differences {
			lines = append(lines, "difference: "+d.String())
		}
	}
	return lines
}

// readDetails returns nil for an empty path.
func readDetails(path string) (*details.Details, error) {
	if path == "" {
		return nil, nil
	}
	const most = 65 << 20 // more than details.Read accepts, in UTF-16 too
	text, err := input.ReadFile(path, most)
	if err != nil {
		return nil, err
	}
	d, err := details.Read(bytes.NewReader(text))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return d, nil
}

// compare fails the validation of a match that differs from its details.
func (v *validation) compare(d *details.Details, m *match.Match) (err error) {
	v.Against, err = d.Compare(m)
	if err == nil && len(v.Against.Differences) > 0 {
		v.Verdict = report.Fail
	}
	return err
}

func (a *app) printValidation(v *validation, rep *report.Report, f validateFlags) error {
	if f.json {
		v.Manifest = rep.Manifest
		return a.printJSON(v)
	}
	lines := rep.Lines
	share := func(label string, some, all int) {
		lines = append(lines, report.Line{Label: label, Value: fmt.Sprintf("%d of %d", some, all)})
	}
	if f.checks {
		share("Failed checks", len(v.FailedChecks), len(rep.Match.Checks))
	}
	if v.Against != nil {
		share("Facts that differ", len(v.Against.Differences), v.Against.Compared)
	}
	printLines(a.stdout, append(lines, report.Line{Label: "Verdict", Value: string(v.Verdict)}))
	for _, line := range v.findings() {
		fmt.Fprintln(a.stdout, output.Plain(line))
	}
	return nil
}

func (a *app) validate(ctx context.Context, path string, r *replay.Replay, f validateFlags) error {
	against, err := readDetails(f.against)
	if err != nil {
		return err
	}
	rep, err := a.runWithProgress(ctx, r, f.request())
	if rep == nil {
		return err
	}
	v := newValidation(path, r.Info(), rep, err, f)
	if against != nil && err == nil {
		if err := v.compare(against, rep.Match); err != nil {
			return fmt.Errorf("%s against %s: %w", path, f.against, err)
		}
	}
	if err := a.printValidation(&v, rep, f); err != nil {
		return err
	}
	if damage, ok := errors.AsType[*report.DamageError](err); ok {
		text := fmt.Sprintf("%v; export --salvage would save %s", damage, damage.Saved)
		_ = a.stdout.Flush() // so that the error is the last thing on the screen; Main reports a failure
		a.printError(text)
		return status(1)
	}
	switch v.Verdict {
	case report.Fail:
		return status(1)
	case report.Empty:
		return status(2)
	}
	return nil
}
