package cli

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"os"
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
