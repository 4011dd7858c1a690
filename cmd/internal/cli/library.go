package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"

	"github.com/schollz/progressbar/v3"

	"github.com/debrief-go/debrief/cmd/internal/collector"
	"github.com/debrief-go/debrief/cmd/internal/output"
	"github.com/debrief-go/debrief/export/viewer/library"
	"github.com/debrief-go/debrief/replay"
	"github.com/debrief-go/debrief/replay/batch"
	"github.com/debrief-go/debrief/replay/report"
)

// defaultLibrary returns the library's folder in the user's data folder.
func defaultLibrary() (string, error) {
	home, err := os.UserHomeDir()
	var data string
	switch xdg := os.Getenv("XDG_DATA_HOME"); {
	case runtime.GOOS == "windows":
		data, err = os.UserCacheDir() // LocalAppData, which does not travel with a roaming profile
	case runtime.GOOS == "darwin":
		data, err = os.UserConfigDir() // Application Support
	case filepath.IsAbs(xdg):
		data, err = xdg, nil
	default:
		data = filepath.Join(home, ".local", "share")
	}
	if err != nil {
		return "", fmt.Errorf("no folder for the library: %w; name one with --library", err)
	}
	return filepath.Join(data, "debrief", "library"), nil
}

// isCollection reports whether paths are for a library, and not one match that can be opened by its name.
func isCollection(ctx context.Context, paths []string) bool {
	if len(paths) > 1 || isOneReplay(paths) {
		return len(paths) > 1
	}
	matches, _, _ := batch.Group(ctx, paths, replay.Options{}) // whatever reads them next says what is wrong
	if len(matches) > 1 {
		return true
	}
	r, err := replay.Open(paths[0], replay.Options{})
	if err == nil {
		_ = r.Close() // it was only read
	}
	return err != nil
}

// viewLibrary adds paths to the library in dir. If dir is "", it takes the default one and opens it.
func (a *app) viewLibrary(ctx context.Context, dir string, paths []string, chosen library.Chosen) (err error) {
	open := dir == ""
	if open {
		dir, err = defaultLibrary()
	}
	if err != nil {
		return err
	}
	s, err := a.updateLibrary(ctx, dir, paths, chosen)
	if err != nil {
		return err
	}
	if open && s.Matches > 0 {
		a.openPage(library.Index(dir))
	} else {
		fmt.Fprintln(a.stdout, output.Plain(library.Index(dir)))
	}
	switch {
	case len(paths) > 0 && s.Replays == 0:
		return errNoReplays(paths)
	case len(s.Failed) > 0:
		return status(1)
	case len(paths) > 0 && s.Filtered == s.Replays:
		return fmt.Errorf("no match fits, of %d replays found; `debrief list` shows them", s.Replays)
	case len(paths) > 0 && s.Matches == 0:
		return errors.New("nothing to view")
	}
	return nil
}

// updateLibrary shows its progress, and then prints what went wrong and the counts. A bad replay is no error.
func (a *app) updateLibrary(
	ctx context.Context, dir string, paths []string, chosen library.Chosen,
) (s library.Summary, err error) {
	o := library.Options{Chosen: chosen, Filter: a.filter, Salvage: a.salvage, Version: a.version()}
	o.Replay, err = a.options()
	if err != nil {
		return s, err
	}
	a.warnOfPacked(paths)
	bar := a.newBar(1, "", progressbar.OptionShowCount())
	o.Progress = func(stage library.Stage, done, total int) {
		if stage == library.Waiting {
			fmt.Fprintf(a.stderr, "%s: %s\n", output.Plain(dir), stage)
			return
		}
		if done == 0 {
			bar.Reset()
			bar.ChangeMax(total + 1) // the index is still to come
			bar.Describe(string(stage))
		}
		_ = bar.Set(done)
	}
	collector.Tune(growthInMatch)
	s, err = library.Update(ctx, dir, paths, o)
	_ = bar.Finish()
	if err != nil {
		return s, err
	}
	for _, r := range slices.Concat(s.Warned, s.Failed) {
		a.printTrouble(&r)
	}
	for _, r := range s.Empty {
		fmt.Fprintln(a.stderr, "left out", output.Plain(r.Err.Error()))
	}
	printLines(a.stderr, libraryLines(s))
	return s, nil
}

func libraryLines(s library.Summary) []report.Line {
	var lines []report.Line
	add := func(label string, count int) {
		if count > 0 {
			lines = append(lines, report.Line{Label: label, Value: fmt.Sprint(count)})
		}
	}
	add("Added", s.Added)
	add("Updated", s.Updated)
	add("Unchanged", s.Unchanged)
	add("Filtered out", s.Filtered)
	add("Failed", len(s.Failed))
	return append(lines, report.Line{Label: "Matches in the library", Value: fmt.Sprint(s.Matches)})
}
