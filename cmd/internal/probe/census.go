package probe

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
)

// Subjects returns what [Census] can count. All but the last are its default.
func Subjects() []string {
	return []string{
		"channels", "properties", "classes", "entities", "components",
		"assets", "slots", "bones", "failures", "strings",
	}
}

// CensusOptions say what [Census] counts and how it groups the counts.
type CensusOptions struct {
	Filter          // of properties
	Of     []string // among Subjects
	// By are "build", "map" or "file", or a property: an object is grouped by its
	// own value of it or that of the nearest object above; a line of the feed that
	// has none, by that of its killer.
	By      []string
	Unknown bool // list only what has no name, and failures
	Values  int  // how many of each row's commonest values to show
}

// Bounds on what a census holds in memory, whatever the files are.
const (
	maxRows     = 200_000
	maxDistinct = 1000 // values of one row
	maxValues   = 2_000_000
)

type subject struct{ group, of, name string }

type count struct {
	mark     string // "unknown", "failed" or ""
	n, files int
	lastFile *file
	values   map[string]int
	others   int // occurrences of values past the bounds
}

// census is the counts so far.
type census struct {
	CensusOptions
	rows    map[subject]*count
	values  int
	dropped int // occurrences of rows past the bound
}

// Census counts what occurs in the files, marking what has no name and what fails to decode.
func Census(ctx context.Context, w io.Writer, paths []string, o CensusOptions) error {
	all := Subjects()
	for _, of := range o.Of {
		if !slices.Contains(all, of) {
			return fmt.Errorf("cannot count %q: choose among %s", of, strings.Join(all, ", "))
		}
	}
	switch {
	case len(o.Of) > 0:
	case len(o.Names)+len(o.Classes) > 0 || o.Player != "":
		o.Of = []string{"properties"}
	default:
		o.Of = all[:len(all)-1]
	}
	c := &census{CensusOptions: o, rows: map[subject]*count{}}
	out := newOutput(w, "group", "of", "name", "mark", "count", "files", "distinct", "values")
	err := each(ctx, out, paths, func(f *file) error {
		_, err := f.walk(ctx, newSurvey(c, f).visit)
		return err
	})
	if ctx.Err() == nil {
		c.write(out)
	}
	return out.close(err)
}

func (c *census) add(f *file, s subject, mark, value string) {
	if c.Unknown && mark == "" {
		return
	}
	row := c.rows[s]
	if row == nil {
		if len(c.rows) == maxRows {
			c.dropped++
			return
		}
		row = &count{mark: mark, values: map[string]int{}}
		c.rows[s] = row
	}
	row.n++
	if row.lastFile != f {
		row.lastFile = f
		row.files++
	}
	switch {
	case value == "":
	case row.values[value] > 0:
		row.values[value]++
	case len(row.values) < maxDistinct && c.values < maxValues:
		row.values[value] = 1
		c.values++
	default:
		row.others++
	}
}

func (c *census) write(out *output) {
	order := Subjects()
	for _, s := range slices.SortedFunc(maps.Keys(c.rows), func(a, b subject) int {
		return cmp.Or(cmp.Compare(a.group, b.group), slices.Index(order, a.of)-slices.Index(order, b.of),
			cmp.Compare(a.name, b.name))
	}) {
		row := c.rows[s]
		values := slices.SortedFunc(maps.Keys(row.values), func(a, b string) int {
			return cmp.Or(row.values[b]-row.values[a], cmp.Compare(a, b))
		})
		distinct := number(len(values))
		if row.others > 0 {
			distinct = "over " + distinct
		}
		values = values[:max(0, min(c.Values, len(values)))]
		for i, v := range values {
			values[i] = fmt.Sprintf("%s ×%d", v, row.values[v])
		}
		out.row(s.group, s.of, s.name, row.mark, number(row.n), number(row.files), distinct, strings.Join(values, "; "))
	}
	if c.dropped > 0 {
		out.row("", "", fmt.Sprintf("(past the limit of %d rows)", maxRows), "", number(c.dropped), "", "", "")
	}
}
