// Package cli is the commands of debrief: flags in, library calls, text out.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/debrief-go/debrief/cmd/internal/output"
)

// status is an error that only sets the exit status, as the command has said its piece.
type status int

func (s status) Error() string { return fmt.Sprint("exit status ", int(s)) }

// The statuses that a shell gives for SIGINT and SIGPIPE.
const (
	interrupted = 130
	brokenPipe  = 141
)

// Main runs a command line and returns its exit status.
func Main(ctx context.Context, version string, args []string, stdout, stderr io.Writer) int {
	return newApp(ctx, version, stdout, stderr).main(ctx, args)
}

func newRootCommand(a *app) *cobra.Command {
	var showVersion bool
	root := &cobra.Command{
		Use:   "debrief",
		Short: "Turn VALORANT and Rainbow Six Siege replays into tables, statistics and a viewer",
		Example: `  debrief list         the matches in the games' own folders
  debrief match.vrf    as view does, after solving a new build of VALORANT`,
		SilenceErrors: true,
		SilenceUsage:  true,
		RunE: func(c *cobra.Command, _ []string) error {
			switch {
			case showVersion:
				_, err := fmt.Fprintln(a.stdout, "debrief version", a.version())
				return err
			case a.inWindow:
				return a.viewGameFolders(c.Context())
			}
			return c.Help()
		},
	}
	// Cobra's own flag needs the version beforehand, and finding it can mean reading the whole program.
	root.Flags().BoolVarP(&showVersion, "version", "v", false, "print the version")
	root.PersistentFlags().IntVar(&a.jobs, "jobs", 0, "use `N` cores (default: all)")
	root.PersistentFlags().StringVar(&a.buildsFile, "builds", "",
		"keep solved VALORANT builds in `FILE` (default: debrief/builds.json in your configuration folder)")
	root.AddCommand(
		a.withOut(newListCommand(a)),
		a.withOut(newStatsCommand(a)),
		a.solvingFirst(newViewCommand(a)),
		a.withOut(newJSONCommand(a)),
		newExportCommand(a),
		newBatchCommand(a),
		a.withOut(newInspectCommand(a)),
		a.withOut(newValidateCommand(a)),
		a.withOut(newFieldsCommand(a)),
		a.withOut(newSolveCommand(a)),
		newProbeCommand(a),
	)
	refuseRepeats(root)
	expandPatterns(root)
	root.PersistentPreRunE = checkOutputs
	root.SetOut(a.stdout)
	root.SetErr(a.stderr)
	return root
}

func (a *app) main(ctx context.Context, args []string) int {
	root := newRootCommand(a)
	root.SetArgs(a.spellOut(root, args))
	err, unwritten := root.ExecuteContext(ctx), a.stdout.Flush()
	if s, ok := errors.AsType[status](err); ok && unwritten == nil {
		return int(s)
	} else if ok || err == nil {
		err = unwritten
	}
	switch {
	case output.IsClosedPipe(err):
		return brokenPipe
	case err == nil:
		return 0
	case ctx.Err() != nil:
		a.printError("interrupted")
		return interrupted
	}
	text := a.advised(err).Error()
	if strings.HasPrefix(text, "unknown command") {
		text = strings.Join(strings.Fields(text), " ") // cobra's suggestion takes several lines
	}
	a.printError(text)
	return 1
}

// once is a flag that may be given once.
type once struct {
	pflag.Value
	flag *pflag.Flag
}

func (o once) Set(s string) error {
	if o.flag.Changed {
		return errors.New("the option is repeated")
	}
	return o.Value.Set(s)
}

// refuseRepeats makes a second value for an option an error, where it would
// silently replace the first.
func refuseRepeats(c *cobra.Command) {
	wrap := func(f *pflag.Flag) {
		if _, list := f.Value.(pflag.SliceValue); !list {
			f.Value = once{f.Value, f}
		}
	}
	c.Flags().VisitAll(wrap)
	c.PersistentFlags().VisitAll(wrap)
	for _, sub := range c.Commands() {
		refuseRepeats(sub)
	}
}
