// Package web holds the markup, styles and scripts of the viewer's pages, and
// puts them together. There is no build step.
//
// Data is always gzipped JSON in base64, so that no text from a replay ever
// stands in markup or in a script.
package web

import (
	"cmp"
	"compress/gzip"
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"io"
	"io/fs"
	"strings"
)

//go:embed *.html *.css *.js
var files embed.FS

// Page is a kind of HTML page. Its markup has the places {{policy}}, {{style}},
// {{script}} and {{data}}.
type Page struct {
	markup string
	styles []string
	entry  string // the module that starts it
	inSite bool   // it may load the files of [WriteData] from its own site
}

// The pages.
var (
	// Match plays one match, and loads nothing.
	Match = Page{markup: "page.html", styles: []string{"page.css"}, entry: "main.js"}
	// Member is Match in a library, whose ground it loads.
	Member = Page{markup: Match.markup, styles: Match.styles, entry: "member.js", inSite: true}
	// Overlay plays the rounds of several matches of a library together.
	Overlay = Page{markup: Match.markup, styles: Match.styles, entry: "across.js", inSite: true}
	// Index lists the matches of a library.
	Index = Page{markup: "index.html", styles: []string{"index.css"}, entry: "index_main.js", inSite: true}
)

// Digest changes whenever any page's markup, style or script does.
func Digest() (string, error) {
	names, err := fs.Glob(files, "*")
	if err != nil {
		return "", err
	}
	all, err := read(names...)
	return hashSource(all), err
}

// Data writes one JSON value.
type Data func(io.Writer) error

// JSON returns the data that is v.
func JSON(v any) Data { return func(w io.Writer) error { return json.NewEncoder(w).Encode(v) } }

// Write writes the page, and in it the data as it comes.
func (p Page) Write(w io.Writer, data Data) error {
	markup, err := read(p.markup)
	if err != nil {
		return err
	}
	style, err := read(append([]string{"base.css"}, p.styles...)...)
	if err != nil {
		return err
	}
	script, err := link(files, p.entry)
	if err != nil {
		return err
	}
	parts := strings.NewReplacer("{{policy}}", p.policy(script, style), "{{style}}", style, "{{script}}", script)
	before, after, _ := strings.Cut(markup, "{{data}}")
	return writeAround(w, parts.Replace(before), data, parts.Replace(after))
}

// WriteData writes the script from which site.js loads some data by its name. A
// page that was opened from disk can load nothing but scripts.
func WriteData(w io.Writer, name string, data Data) error {
	return writeAround(w, fmt.Sprintf(`debriefData(%q, "`, name), data, "\");\n")
}

func writeAround(w io.Writer, before string, data Data, after string) error {
	if _, err := io.WriteString(w, before); err != nil {
		return err
	}
	text := base64.NewEncoder(base64.StdEncoding, w)
	packed := gzip.NewWriter(text)
	if err := cmp.Or(data(packed), packed.Close(), text.Close()); err != nil {
		return err
	}
	_, err := io.WriteString(w, after)
	return err
}

func read(names ...string) (string, error) {
	var all []byte
	for _, name := range names {
		text, err := files.ReadFile(name)
		if err != nil {
			return "", err
		}
		all = append(all, text...)
	}
	return string(all), nil
}

// policy returns the page's Content-Security-Policy.
func (p Page) policy(script, style string) string {
	scripts, types := hashSource(script), ""
	if p.inSite {
		scripts, types = scripts+" 'self'", "; trusted-types debrief"
	}
	return fmt.Sprintf("default-src 'none'; script-src %s; style-src %s; img-src data:; "+
		"base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'%s", scripts, hashSource(style), types)
}

// hashSource returns what allows an inline script or style in a Content-Security-Policy.
func hashSource(text string) string {
	sum := sha256.Sum256([]byte(text))
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}
