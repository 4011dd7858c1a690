package manual

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

const root = "../../.."

// A block is a fenced piece of code.
type block struct {
	line           int
	language, file string
	text           string
}

// A page is a Markdown file, with its fenced blocks taken out of the prose.
type page struct {
	prose  string
	blocks []block
}

var fenced = regexp.MustCompile("(?ms)^```(\\S*) ?([^\n]*)\n(.*?)^```$")

func readPage(t *testing.T, path string) page {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(root, path))
	if err != nil {
		t.Fatal(err)
	}
	text := string(data)
	p := page{prose: fenced.ReplaceAllString(text, "")}
	for _, at := range fenced.FindAllStringSubmatchIndex(text, -1) {
		p.blocks = append(p.blocks, block{
			line:     1 + strings.Count(text[:at[0]], "\n"),
			language: text[at[2]:at[3]], file: text[at[4]:at[5]], text: text[at[6]:at[7]],
		})
	}
	return p
}
