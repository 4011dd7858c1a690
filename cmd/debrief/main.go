// Debrief turns VALORANT and Rainbow Six Siege replays into tables, statistics
// and a viewer. Run "debrief --help" for its commands.
package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/inconshreveable/mousetrap"
	"github.com/spf13/cobra"

	"github.com/debrief-go/debrief/cmd/internal/cli"
	"github.com/debrief-go/debrief/cmd/internal/input"
)

// version is set by the linker in a release's archives.
var version string

func main() {
	// A closed pipe is then an error, and no signal that leaves staged files behind.
	signal.Ignore(syscall.SIGPIPE)
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, func() {
		stop() // a second signal ends the program at once
		// A command that waits for the reader of a pipe never sees the first.
		time.Sleep(10 * time.Second)
		os.Exit(130)
	})
	cobra.MousetrapHelpText = "" // or cobra would send a player who double-clicks to a terminal
	if mousetrap.StartedByExplorer() {
		os.Exit(cli.InWindow(ctx, version, input.Args()))
	}
	os.Exit(cli.Main(ctx, version, input.Args(), os.Stdout, os.Stderr))
}
