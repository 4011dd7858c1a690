package cli

import (
	"context"
	"io"
	"strings"
	"testing"
	"testing/synctest"
)

func TestTheWindowStaysUntilEnterOrCtrlC(t *testing.T) {
	for _, key := range []string{"Enter", "Ctrl-C"} {
		synctest.Test(t, func(t *testing.T) {
			keyboard, keys := io.Pipe()
			defer func() { _ = keys.Close() }()
			ctx, interrupt := context.WithCancel(t.Context())
			defer interrupt()
			var screen strings.Builder
			closed := make(chan bool, 1)
			go func() {
				waitForEnter(ctx, keyboard, &screen)
				closed <- true
			}()
			_, _ = io.WriteString(keys, "other keys")
			synctest.Wait()
			if len(closed) > 0 || !strings.Contains(screen.String(), "Press Enter") {
				t.Fatalf("it did not wait, or said only %q", &screen)
			}
			if key == "Enter" {
				_, _ = io.WriteString(keys, "\r\n")
			} else {
				interrupt()
			}
			<-closed // or the bubble reports a deadlock
		})
	}
}
