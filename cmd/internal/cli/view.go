package cli

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"

	"github.com/spf13/cobra"

	"github.com/debrief-go/debrief/cmd/internal/input"
	"github.com/debrief-go/debrief/cmd/internal/output"
	"github.com/debrief-go/debrief/export/viewer"
	"github.com/debrief-go/debrief/export/viewer/library"
	"github.com/debrief-go/debrief/replay"
)

func newViewCommand(a *app) *cobra.Command {
	var out, minimap, dir string
	c := &cobra.Command{
		Use:   "view PATH...",
		Short: "Watch a match, or a library of matches, in the browser",
		Long: `Write one HTML page that plays a match back in 2D and 3D. It works offline and can be sent to
a teammate.

Several matches go into the library in your data folder, which is then opened. It is a static
site with a list, players' totals and a scouting report, and keeps a match after its replay is
gone. --library names another folder for it, and needs no PATH to bring its pages up to date.
A library remembers --names, --trade-window and --kast until they are given again.

--map, --type, --since and --team choose what is added to a --library. Without one, they take
the newest match that fits.`,
		Example: "  debrief view match.vrf\n  debrief view replays --library site",
		Args: func(c *cobra.Command, args []string) error {
			if dir != "" {
				return nil
			}
			return paths(1, 0)(c, args)
		},
		RunE: func(c *cobra.Command, args []string) error {
			single := out != "" || minimap != ""
			if dir != "" && single {
				return errors.New("--out and --minimap are for the page of one match, and not for a --library")
			}
			if dir == "" && len(args) == 1 && isFolder(args[0]) && !hasReplays(args) {
				a.warnOfPacked(args)
				return errNoReplays(args)
			}
			if dir != "" || !single && a.filter.IsZero() && isCollection(c.Context(), args) {
				given := c.Flags().Changed
				chosen := library.Chosen{Names: given("names"), TradeWindow: given("trade-window"), KAST: given("kast")}
				return a.viewLibrary(c.Context(), dir, args, chosen)
			}
			image, err := readMinimap(minimap)
			if err != nil {
				return err
			}
			return a.withNewest(c.Context(), args, func(path string, r *replay.Replay) error {
				options := viewer.Options{Minimap: image}
				rep, err := a.run(c.Context(), r, options.Tracks.Request(r.Info().Game))
				if err != nil {
					return err
				}
				var page bytes.Buffer
				if err := viewer.Write(&page, rep.Match, options); err != nil {
					return fmt.Errorf("%s: %w", path, err)
				}
				if err := c.Context().Err(); err != nil {
					return err
				}
				return a.deliverPage(&page, out)
			})
		},
	}
	c.Flags().StringVarP(&out, "out", "o", "",
		"write to `FILE`, or - for standard output (default: a temporary file, which is opened)")
	c.Flags().StringVar(&minimap, "minimap", "", "lay this PNG or JPEG `IMAGE` of VALORANT's minimap under the match")
	c.Flags().StringVar(&dir, "library", "", "add the matches to the library in the folder `DIR`")
	cobra.CheckErr(c.MarkFlagDirname("library"))
	a.addMatchFlags(c)
	a.addFilterFlags(c)
	return c
}

// readMinimap returns nil for an empty path.
func readMinimap(path string) ([]byte, error) {
	const limit = 16 << 20
	if path == "" {
		return nil, nil
	}
	image, err := input.ReadFile(path, limit+1)
	if len(image) > limit {
		return nil, fmt.Errorf("%s: larger than the limit of %d MiB for a minimap", path, limit>>20)
	}
	return image, err
}

func (a *app) deliverPage(page *bytes.Buffer, out string) error {
	write := func(w io.Writer) error {
		_, err := page.WriteTo(w)
		return err
	}
	if out == "-" {
		return write(a.stdout)
	}
	if out != "" {
		return output.WriteFile(out, write)
	}
	dir, err := os.MkdirTemp("", "debrief-")
	if err != nil {
		return err
	}
	out = filepath.Join(dir, "match.html")
	if err := output.WriteFile(out, write); err != nil {
		_ = os.Remove(dir)
		return err
	}
	a.openPage(out)
	return nil
}

// openPage also prints the page's path.
func (a *app) openPage(path string) {
	fmt.Fprintln(a.stdout, output.Plain(path))
	if err := openInBrowser(path); err != nil {
		a.warn(fmt.Sprintf("open the page yourself: %v", err))
	}
}

// openInBrowser does not wait, as an opener may last as long as the browser.
func openInBrowser(path string) error {
	opener := exec.Command("xdg-open", path)
	switch runtime.GOOS {
	case "windows":
		opener = exec.Command("rundll32", "url.dll,FileProtocolHandler", path)
	case "darwin":
		opener = exec.Command("open", path)
	}
	if err := opener.Start(); err != nil {
		return err
	}
	return opener.Process.Release()
}
