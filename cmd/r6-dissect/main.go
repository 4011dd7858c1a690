// Command r6-dissect prints a round or a match of Rainbow Six Siege as JSON or as
// an Excel workbook, with the flags, keys and sheets of the program of that name.
//
//	r6-dissect [-o FILE] [-f json|excel] [--info] [round.rec | match folder]
package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"strings"

	"github.com/spf13/pflag"

	"github.com/debrief-go/debrief/cmd/internal/collector"
	"github.com/debrief-go/debrief/cmd/internal/dropin"
	"github.com/debrief-go/debrief/cmd/internal/input"
	"github.com/debrief-go/debrief/cmd/internal/output"
	"github.com/debrief-go/debrief/replay/siege/dissect"
)

const usage = "usage: r6-dissect [flags] round.rec | match folder, or a round on standard input"

// version is set when a release is built.
var version string

func main() {
	collector.Tune(collector.DefaultGrowth)
	c := &command{stdin: os.Stdin, stdout: os.Stdout, stderr: os.Stderr}
	os.Exit(c.run(context.Background(), input.Args()))
}

type command struct {
	stdin          *os.File
	stdout, stderr io.Writer

	out, format         string
	info, dump, version bool
}

// run returns the exit status.
func (c *command) run(ctx context.Context, args []string) int {
	flags := pflag.NewFlagSet("r6-dissect", pflag.ContinueOnError)
	flags.SetOutput(c.stderr)
	flags.SortFlags = false
	flags.Usage = func() { fmt.Fprint(c.stderr, usage, "\n", flags.FlagUsages()) }
	flags.StringVarP(&c.out, "output", "o", "", "write to `FILE`, whole or not at all, instead of standard output")
	flags.StringVarP(&c.format, "format", "f", "", "json, or excel for a folder; excel if FILE ends in .xlsx")
	flags.BoolVar(&c.info, "info", false, "print a summary of the header on standard error, or to FILE")
	flags.BoolVarP(&c.version, "version", "v", false, "print the version on standard error")
	flags.BoolP("debug", "d", false, "accepted, and changes nothing")
	flags.BoolVarP(&c.dump, "dump", "p", false, "not supported; see debrief probe dump")
	err := flags.Parse(args)
	switch {
	case errors.Is(err, pflag.ErrHelp):
		return 0
	case err != nil:
		dropin.Status(c.stderr, err)
		flags.Usage()
		return 2
	case c.version:
		build, _ := debug.ReadBuildInfo() // a program built from a module has it
		fmt.Fprintf(c.stderr, "r6-dissect version: %s, part of debrief\n", cmp.Or(version, build.Main.Version))
		return 0
	case c.dump:
		err = errors.New("--dump is not supported; debrief probe dump prints a round's blocks and records")
	case flags.NArg() > 1:
		err = fmt.Errorf("%d inputs; give one round, or the folder of a match", flags.NArg())
	default:
		err = c.convert(ctx, flags.Arg(0))
	}
	return dropin.Status(c.stderr, err)
}

func (c *command) convert(ctx context.Context, path string) error {
	excel, err := c.wantsExcel()
	if err != nil {
		return err
	}
	if c.info && output.IsWorkbook(c.out) {
		return output.RefuseWorkbook("--info", c.out)
	}
	path, err = input.ExpandOne(path)
	if err != nil {
		return err
	}
	replay, folder, err := open(path, c.stdin)
	if err != nil {
		return err
	}
	defer func() { _ = replay.Close() }() // only read
	if c.info {
		return dropin.Write(ctx, c.out, c.stderr, func(ctx context.Context, w io.Writer) error {
			return printInfo(ctx, w, replay)
		})
	}
	if excel && !folder {
		return errors.New("a workbook is made only from a match folder")
	}
	m, err := replay.Read(ctx)
	if err != nil {
		return err
	}
	for _, warning := range m.Warnings {
		dropin.Warn(c.stderr, warning)
	}
	return dropin.Write(ctx, c.out, c.stdout, func(_ context.Context, w io.Writer) error {
		switch {
		case excel:
			return workbook(m).Write(w)
		case folder:
			return writeJSON(w, m)
		}
		return writeJSON(w, m.Rounds[0])
	})
}

func (c *command) wantsExcel() (bool, error) {
	switch strings.ToLower(c.format) {
	case "":
		return output.IsWorkbook(c.out), nil
	case "json":
		return false, output.RefuseWorkbook("--format json", c.out)
	case "excel":
		return true, nil
	}
	return false, fmt.Errorf("the format is json or excel, not %q", c.format)
}

func writeJSON[T *dissect.Match | *dissect.Round](w io.Writer, document T) error {
	text, err := json.Marshal(document)
	if err != nil {
		return err
	}
	_, err = w.Write(append(output.PlainJSON(text), '\n'))
	return err
}

func printInfo(ctx context.Context, w io.Writer, replay *dissect.Replay) error {
	h, recorder := replay.Header(ctx)
	for _, line := range [][2]string{
		{"Version:", fmt.Sprintf("%s/%d", h.GameVersion, h.CodeVersion)},
		{"Recording Player:", fmt.Sprintf("%s [%s]", cmp.Or(recorder, "N/A"), h.RecordingProfileID)},
		{"Match ID:", h.MatchID},
		{"Timestamp:", h.Timestamp.String()},
		{"Match Type:", h.MatchType.Name},
		{"Game Mode:", h.GameMode.Name},
		{"Map:", h.Map.Name},
	} {
		if _, err := fmt.Fprintf(w, "%-17s %s\n", line[0], output.Plain(line[1])); err != nil {
			return err
		}
	}
	return nil
}
