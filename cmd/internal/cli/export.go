package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/debrief-go/debrief/cmd/internal/output"
	"github.com/debrief-go/debrief/replay"
	"github.com/debrief-go/debrief/replay/report"
	"github.com/debrief-go/debrief/replay/table"
)

// stream is an export.Stream, which a build with the tag noexport does not link.
type stream interface {
	table.Store
	Commit() error
	Abort()
}

// folder is an export.Folder, likewise.
type folder interface {
	stream
	WriteManifest(v any) error
}

type exportFlags struct {
	out, tables, format string
	checkpoints         bool
}

func newExportCommand(a *app) *cobra.Command {
	var f exportFlags
	c := &cobra.Command{
		Use:   "export PATH --out DIR",
		Short: "Write a replay's tables and manifest.json",
		Long: `Write a replay's tables and manifest.json. PATH is a .vrf file, a .rec file or the
folder of a Siege match.

An earlier export in DIR is replaced, all at once. No other file there is touched.

With --out -, the one table that --tables names goes to standard output, and
arrow is the IPC stream format.`,
		Example: `  debrief export match.vrf --out tables
  debrief export match.vrf --out tables --tables kills,rounds --format csv
  debrief export match.vrf --out - --tables kills --format ndjson | jq .weapon`,
		Args: paths(1, 1),
		RunE: func(c *cobra.Command, args []string) error {
			if f.out == "" {
				return errors.New("--out DIR is required")
			}
			return a.with(args[0], func(r *replay.Replay) error { return a.export(c, r, f) })
		},
	}
	c.Flags().StringVarP(&f.out, "out", "o", "", "write to the folder `DIR`, or with - to standard output")
	c.Flags().StringVar(&f.tables, "tables", "all",
		"write only this `LIST`: names of tables, raw or match, separated by commas")
	c.Flags().StringVar(&f.format, "format", "parquet", "`FORMAT` is parquet, arrow, csv or ndjson")
	c.Flags().BoolVar(&f.checkpoints, "checkpoints", false, "also decode VALORANT's checkpoints and write their tables")
	a.addRateFlag(c, "every sample")
	a.addMatchFlags(c)
	cobra.CheckErr(c.MarkFlagDirname("out"))
	formats := cobra.FixedCompletions([]string{"parquet", "arrow", "csv", "ndjson"}, cobra.ShellCompDirectiveNoFileComp)
	cobra.CheckErr(c.RegisterFlagCompletionFunc("format", formats))
	return c
}

func (a *app) export(c *cobra.Command, r *replay.Replay, f exportFlags) error {
	tables, err := replay.Select(r.Tables(), f.tables, f.checkpoints)
	if err != nil {
		return err
	}
	request := report.Request{Tables: tables, Checkpoints: f.checkpoints, Rate: float64(a.rate), Lean: true}
	if f.out == "-" {
		return a.exportStream(c.Context(), r, request, f.format)
	}
	out, err := createFolder(f.out, f.format, a.jobs)
	if err != nil {
		return err
	}
	defer out.Abort()
	request.Store = out
	rep, err := a.run(c.Context(), r, request)
	if err != nil {
		return err
	}
	if err := errors.Join(out.WriteManifest(rep.Manifest), c.Context().Err()); err != nil {
		return err
	}
	if err := out.Commit(); err != nil {
		return err
	}
	a.warnIfEmpty(rep)
	written := report.Line{Label: "Written", Value: fmt.Sprintf("%d tables to %s", len(tables), f.out)}
	printLines(a.stderr, append(rep.Lines, written))
	return nil
}

// exportStream writes the request's one table to standard output.
func (a *app) exportStream(ctx context.Context, r *replay.Replay, request report.Request, format string) error {
	switch {
	case len(request.Tables) != 1 && request.Checkpoints:
		return errors.New("--out - takes one table, and --checkpoints adds more: leave that out, " +
			"or name one alone, as in --tables checkpoint_fields")
	case len(request.Tables) != 1:
		return fmt.Errorf("--out - takes one table, not %d: name it, as in --tables kills", len(request.Tables))
	}
	out, err := newStream(a.linesOut(), format, a.jobs)
	if err != nil {
		return err
	}
	defer out.Abort()
	if a.terminal && !strings.EqualFold(format, "csv") && !strings.EqualFold(format, "ndjson") {
		return errors.New("standard output is a terminal: redirect it, or use --format csv or ndjson")
	}
	request.Store = out
	rep, err := a.run(ctx, r, request)
	if err := cmp.Or(err, ctx.Err()); err != nil {
		return err
	}
	a.warnIfEmpty(rep)
	return out.Commit()
}

// linesOut returns standard output for lines of data, which only a terminal gets escaped.
func (a *app) linesOut() io.Writer {
	if a.terminal {
		return plainLines{a.stdout}
	}
	return a.stdout
}

// plainLines keeps the text in CSV, which has no escapes, from controlling a terminal.
// Each write must be whole lines.
type plainLines struct{ to io.Writer }

func (w plainLines) Write(p []byte) (int, error) {
	for line := range strings.Lines(string(p)) {
		if _, err := fmt.Fprintln(w.to, output.Plain(strings.TrimSuffix(line, "\n"))); err != nil {
			return 0, err
		}
	}
	return len(p), nil
}

func (a *app) warnIfEmpty(rep *report.Report) {
	if rep.Match != nil && rep.Match.NoAnalytics != "" {
		a.warn("the match tables are empty: " + rep.Match.NoAnalytics)
	}
}
