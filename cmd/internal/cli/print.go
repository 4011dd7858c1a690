package cli

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"github.com/debrief-go/debrief/cmd/internal/output"
	"github.com/debrief-go/debrief/replay/report"
)

func isTerminal(w io.Writer) bool {
	f, ok := w.(*os.File)
	return ok && term.IsTerminal(int(f.Fd()))
}

// newBar returns a progress bar that shows only on a terminal, and is erased when finished.
func (a *app) newBar(total int64, what string, more ...progressbar.Option) *progressbar.ProgressBar {
	return progressbar.NewOptions64(total, append([]progressbar.Option{
		progressbar.OptionSetWriter(a.stderr), progressbar.OptionSetVisibility(isTerminal(a.stderr)),
		progressbar.OptionSetDescription(what), progressbar.OptionThrottle(100 * time.Millisecond),
		progressbar.OptionClearOnFinish(),
	}, more...)...)
}

func (a *app) warn(text string) { a.tell("warning: " + text) }

func (a *app) printError(text string) { a.tell("error: " + text) }

// tell says a line that is not a command's output, and that is meant to be read.
func (a *app) tell(text string) {
	a.worthReading = true
	fmt.Fprintln(a.stderr, output.Plain(text))
}

// printLines writes "Label: value" lines with the values aligned.
func printLines(w io.Writer, lines []report.Line) {
	width := 0
	for _, l := range lines {
		width = max(width, len(l.Label)+1)
	}
	var text []byte
	for _, l := range lines {
		text = fmt.Appendf(text, "%-*s %s\n", width, output.Plain(l.Label)+":", output.Plain(l.Value))
	}
	_, _ = w.Write(text) // standard output keeps its error for Main
}

func (a *app) printJSON(v any) error { return writeJSON(a.stdout, v, true) }

func writeJSON(w io.Writer, v any, pretty bool) error {
	var text bytes.Buffer
	e := json.NewEncoder(&text)
	if pretty {
		e.SetIndent("", "  ")
	}
	err := e.Encode(v)
	if err == nil {
		_, err = w.Write(output.PlainJSON(text.Bytes()))
	}
	return err
}
