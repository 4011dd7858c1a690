package cli

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"

	"github.com/debrief-go/debrief/cmd/internal/collector"
	"github.com/debrief-go/debrief/cmd/internal/output"
	"github.com/debrief-go/debrief/replay"
	"github.com/debrief-go/debrief/replay/batch"
	"github.com/debrief-go/debrief/replay/match/stats"
	"github.com/debrief-go/debrief/replay/report"
	"github.com/debrief-go/debrief/replay/roster"
)

// app is what all commands share.
type app struct {
	stdout *bufio.Writer // Main flushes it, and reports its first error
	stderr io.Writer

	terminal bool // standard output is one
	colour   bool // and it takes escape codes

	inWindow       bool // Explorer started the program
	worthReading   bool // something was said for which that window has to stay
	solvesOnTheWay bool // no command was named, so nobody is sent to the command solve

	release     string // the version that the linker set, if any
	jobs        int
	buildsFile  string
	buildsErr   error // why that file could not be read, which matters only for an unknown build
	salvage     bool
	tradeWindow time.Duration
	kast        kastRule
	rate        rate

	namesFile *string        // nil if the command shows no player
	names     *roster.Roster // once options has read them
	filter    batch.Filter
}

func newApp(ctx context.Context, version string, stdout, stderr io.Writer) *app {
	a := &app{stdout: bufio.NewWriterSize(output.Until(ctx, stdout), 64<<10), stderr: stderr}
	a.terminal, a.release = isTerminal(stdout), version
	a.colour = a.terminal && output.EnableEscapes(stdout.(*os.File))
	return a
}

// addMatchFlags adds the flags of a command that may build a match.
func (a *app) addMatchFlags(c *cobra.Command) {
	a.addSalvageFlag(c)
	a.addNamesFlag(c)
	c.Flags().DurationVar(&a.tradeWindow, "trade-window", stats.DefaultTradeWindow,
		"count a kill as a trade within this `TIME` of a death")
	c.Flags().Var(&a.kast, "kast", "work out VALORANT's KAST by this `RULE`: standard, or tracker for tracker.gg's")
}

func (a *app) addSalvageFlag(c *cobra.Command) {
	c.Flags().BoolVar(&a.salvage, "salvage", false, "use what precedes the damage in a cut or corrupt file")
}

func (a *app) options() (replay.Options, error) {
	if a.jobs < 0 || a.tradeWindow <= 0 {
		return replay.Options{}, errors.New("--jobs and --trade-window must be above 0")
	}
	o := replay.Options{Jobs: a.jobs, TradeWindow: a.tradeWindow, KAST: stats.KASTRule(a.kast)}
	o.Builds, a.buildsErr = a.builds()
	var err error
	if a.names == nil { // only once, as the file may be a pipe
		a.names, err = a.loadNames()
	}
	o.Names = a.names
	return o, err
}

// with opens a replay for as long as use takes.
func (a *app) with(path string, use func(*replay.Replay) error) error {
	o, err := a.options()
	if err != nil {
		return err
	}
	r, err := replay.Open(path, o)
	if err != nil {
		return err
	}
	defer func() { _ = r.Close() }() // it was only read
	a.warnOfOthers(path, r.Info())
	return use(r)
}

// run makes one pass over a replay, with progress and warnings. Damage is an
// error unless --salvage was given.
func (a *app) run(ctx context.Context, r *replay.Replay, request report.Request) (*report.Report, error) {
	rep, err := a.runWithProgress(ctx, r, request)
	if err != nil && (rep == nil || !a.salvage) {
		return nil, offerSalvage(err)
	}
	a.warnOfLosses(rep, err, "")
	return rep, nil
}

// warnOfLosses takes a report that is used, and the damage that came with it, if any.
// The prefix says which of several matches it is.
func (a *app) warnOfLosses(rep *report.Report, err error, prefix string) {
	if damage, ok := errors.AsType[*report.DamageError](err); ok {
		a.warn(fmt.Sprintf("%v; saved %s", damage, damage.Saved))
	}
	for _, w := range rep.Warnings {
		a.warn(prefix + strings.TrimPrefix(w, prefix))
	}
}

func (a *app) runWithProgress(ctx context.Context, r *replay.Replay, request report.Request) (*report.Report, error) {
	collector.Tune(growthFor(request))
	const worthABar = 4 << 20 // bytes; a smaller replay is done before a bar could be read
	if size := r.Info().Size; size >= worthABar && isTerminal(a.stderr) {
		bar := a.newBar(size, "decoding", progressbar.OptionShowBytes(true))
		defer func() { _ = bar.Finish() }()
		request.Progress = func(done, _ int64) { _ = bar.Set64(done) }
	}
	return r.Run(ctx, request)
}
