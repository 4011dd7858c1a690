// Package games knows where VALORANT and Rainbow Six Siege keep their replays.
package games

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/debrief-go/debrief/cmd/internal/input"
	"github.com/debrief-go/debrief/cmd/internal/output"
)

// machine is what the system says of the games and their launchers. None of it need exist.
type machine struct {
	appData  []string // the user's local application data, where VALORANT saves
	steam    []string // Steam's own folders
	ubisoft  []string // folders in which Ubisoft Connect puts games
	installs []string // the folders of the games that it has installed, anywhere
}

// Folders returns the folders of replays that exist on this computer, and all the
// places that were tried, in which a * stands for any text.
func Folders() (found, tried []string) { return thisMachine().folders() }

// siegeFolders are those of the game and of its test servers.
const siegeFolders = "*Rainbow Six*"

func (m machine) folders() (found, tried []string) {
	for _, dir := range m.appData {
		tried = append(tried, filepath.Join(dir, "VALORANT", "Saved", "Demos"))
	}
	libraries := slices.Clone(m.ubisoft)
	for _, steam := range m.steam {
		for _, library := range append([]string{steam}, steamLibraries(steam)...) {
			libraries = append(libraries, filepath.Join(library, "steamapps", "common"))
		}
	}
	for _, library := range libraries {
		tried = append(tried, filepath.Join(library, siegeFolders, "MatchReplay"))
	}
	for _, dir := range m.installs {
		tried = append(tried, filepath.Join(dir, "MatchReplay"))
	}
	tried = distinct(tried, strings.EqualFold)
	for _, place := range tried {
		paths, _ := input.Expand([]string{place}) // its error is that there are none
		for _, path := range paths {
			if _, err := os.Stat(path); err == nil {
				found = append(found, path)
			}
		}
	}
	return distinct(found, output.SameFile), tried
}

// libraryLine is a line of libraryfolders.vdf that names a folder. Before 2021 its key was a number.
const libraryLine = `(?im)^\s*"(?:path|\d+)"[ \t]+"((?:[^"\\\n]|\\.)*)"`

// steamLibraries returns the libraries that a Steam folder lists. Without a readable list there are none.
func steamLibraries(steam string) []string {
	const most = 4 << 20
	text, _ := input.ReadFile(filepath.Join(steam, "steamapps", "libraryfolders.vdf"), most)
	return librariesIn(string(text))
}

func librariesIn(text string) (dirs []string) {
	unescape := strings.NewReplacer(`\\`, `\`, `\"`, `"`)
	for _, line := range regexp.MustCompile(libraryLine).FindAllStringSubmatch(text, -1) {
		if dir := unescape.Replace(line[1]); filepath.IsAbs(dir) { // numbers are also the keys of games' sizes
			dirs = append(dirs, dir)
		}
	}
	return dirs
}

func distinct(paths []string, same func(a, b string) bool) (kept []string) {
	for _, path := range paths {
		if !slices.ContainsFunc(kept, func(k string) bool { return same(k, path) }) {
			kept = append(kept, path)
		}
	}
	return kept
}

// below returns nothing if root is unknown.
func below(root string, names ...string) (paths []string) {
	for _, name := range names {
		if root != "" {
			paths = append(paths, filepath.Join(root, filepath.FromSlash(name)))
		}
	}
	return paths
}
