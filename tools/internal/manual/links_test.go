package manual

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	link        = regexp.MustCompile(`\]\(([^)\s]+)\)`)
	heading     = regexp.MustCompile(`(?m)^#+ (.+)$`)
	punctuation = regexp.MustCompile(`[^\pL\pN _-]`)
	mention     = regexp.MustCompile(`\bdocs/[\w/-]+\.md(#[\w-]+)?`)
)

// sources returns the project's files that have one of these extensions.
func sources(t *testing.T, extensions ...string) (paths []string) {
	t.Helper()
	err := fs.WalkDir(os.DirFS(root), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		hidden := strings.HasPrefix(entry.Name(), ".") && name != "."
		if entry.IsDir() && (hidden || entry.Name() == "node_modules" || name == "dist") {
			return fs.SkipDir
		}
		if slices.Contains(extensions, path.Ext(name)) {
			paths = append(paths, name)
		}
		return nil
	})
	if err != nil || len(paths) == 0 {
		t.Fatalf("found %d files: %v", len(paths), err)
	}
	return paths
}

// anchors returns the names that GitHub gives to a page's headings.
func anchors(p page) (names []string) {
	for _, found := range heading.FindAllStringSubmatch(p.prose, -1) {
		names = append(names, strings.ReplaceAll(punctuation.ReplaceAllString(strings.ToLower(found[1]), ""), " ", "-"))
	}
	return names
}

// follow checks that a file exists and, unless the anchor is empty, has that heading.
func follow(t *testing.T, from, file, anchor string) {
	t.Helper()
	if _, err := fs.Stat(os.DirFS(root), file); err != nil {
		t.Errorf("%s: %v", from, err)
		return
	}
	if anchor != "" && !slices.Contains(anchors(readPage(t, file)), anchor) {
		t.Errorf("%s: %s has no heading #%s", from, file, anchor)
	}
}

func TestLinksLeadToEveryPage(t *testing.T) {
	pages := sources(t, ".md")
	links := map[string][]string{}
	for _, from := range pages {
		if from == "tools/tabledoc/intro.md" { // its links are those of docs/tables.md
			continue
		}
		for _, found := range link.FindAllStringSubmatch(readPage(t, from).prose, -1) {
			if strings.HasPrefix(found[1], "https://") {
				continue
			}
			target, anchor, _ := strings.Cut(found[1], "#")
			file := from
			if target != "" {
				file = path.Join(path.Dir(from), target)
				links[from] = append(links[from], file)
			}
			follow(t, from, file, anchor)
		}
	}
	reached := []string{"README.md"}
	for i := 0; i < len(reached); i++ {
		for _, file := range links[reached[i]] {
			if !slices.Contains(reached, file) {
				reached = append(reached, file)
			}
		}
	}
	for _, name := range pages {
		if strings.HasPrefix(name, "docs/") && !slices.Contains(reached, name) {
			t.Errorf("no links lead from the README to %s", name)
		}
	}
}

func TestCodeNamesOnlyPagesThatExist(t *testing.T) {
	for _, from := range sources(t, ".go", ".js", ".html", ".py") {
		code, err := fs.ReadFile(os.DirFS(root), from)
		if err != nil {
			t.Fatal(err)
		}
		for _, found := range mention.FindAllString(string(code), -1) {
			file, anchor, _ := strings.Cut(found, "#")
			follow(t, from, file, anchor)
		}
	}
}
