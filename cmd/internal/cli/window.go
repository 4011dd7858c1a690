package cli

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"os"

	"github.com/debrief-go/debrief/cmd/internal/games"
	"github.com/debrief-go/debrief/cmd/internal/output"
	"github.com/debrief-go/debrief/export/viewer/library"
	"github.com/debrief-go/debrief/replay/batch"
)

// InWindow is [Main] for a program that Explorer started, and whose window closes when it
// returns. If there is something to read, it first waits for Enter.
func InWindow(ctx context.Context, version string, args []string) int {
	a := newApp(ctx, version, os.Stdout, os.Stderr)
	a.inWindow = true
	code := a.main(ctx, args)
	if isTerminal(os.Stdin) && (code != 0 || a.worthReading) {
		waitForEnter(ctx, os.Stdin, os.Stderr)
	}
	return code
}

const howToGetAReplay = `
To get a replay:
  VALORANT           Open Career in the game, and download a match's replay.
  Rainbow Six Siege  Turn on Match Replay in the game's options, and play a match.
Then start debrief again. If your replays are elsewhere, drop them or their folder on the program.
`

// viewGameFolders is what a double-click does: it adds the games' replays to the default library, and opens that.
func (a *app) viewGameFolders(ctx context.Context) error {
	a.namesFile = new("") // the default file, as for view
	found, tried := games.Folders()
	if hasReplays(found) {
		a.printPlaces("Reading the replays in:", found)
		a.solveNewBuilds(ctx, found)
		return a.viewLibrary(ctx, "", found, library.Chosen{})
	}
	a.printPlaces("Found no replays. Looked in:", tried)
	fmt.Fprint(a.stderr, howToGetAReplay)
	dir, err := defaultLibrary()
	if err != nil {
		return err
	}
	if _, err := os.Stat(library.Index(dir)); err != nil {
		return status(1)
	}
	a.tell("")
	a.tell("The library keeps the matches that the games have deleted.")
	return a.viewLibrary(ctx, "", nil, library.Chosen{})
}

// hasReplays counts one that cannot be read, too.
func hasReplays(paths []string) bool {
	for range batch.Find(paths...) { //nolint:errcheck // whatever reads it next says what is wrong
		return true
	}
	return false
}

func (a *app) printPlaces(heading string, places []string) {
	fmt.Fprintln(a.stderr, heading)
	for _, place := range places {
		fmt.Fprintln(a.stderr, " ", output.Plain(place))
	}
}

// waitForEnter also returns at Ctrl-C, and then leaves its read to end with the program.
func waitForEnter(ctx context.Context, keyboard io.Reader, screen io.Writer) {
	fmt.Fprint(screen, "\nPress Enter to close this window.")
	ctx, done := context.WithCancel(ctx)
	go func() {
		defer done()
		_, _ = bufio.NewReader(keyboard).ReadString('\n') // an error leaves nobody to wait for
	}()
	<-ctx.Done()
}
