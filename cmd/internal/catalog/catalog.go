// Package catalog sums up VALORANT's fields table: which fields it has, how
// often, and of what type.
package catalog

import (
	"cmp"
	"encoding/hex"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/debrief-go/debrief/replay/report"
	"github.com/debrief-go/debrief/replay/table"
	"github.com/debrief-go/debrief/replay/valorant"
)

// Field is the rows that share a group, a name and a type.
type Field struct {
	Group string `json:"group_path"`
	// Name has * for each index of an array. For rows without a name it is # and the handle.
	Name string `json:"field_name"`
	// Type and Column, which holds the values, are empty for rows that have only bits.
	Type    string `json:"value_type,omitempty"`
	Column  string `json:"column,omitempty"`
	Rows    int64  `json:"rows"`
	Example string `json:"example"` // the last value, or its bits in hexadecimal
}

type key struct{ group, name, typ string }

// Catalog is the fields of one replay. The zero Catalog is ready for use.
type Catalog struct{ tally tally }

// Request returns what a replay's Run must be given to fill the catalog.
func (c *Catalog) Request() report.Request {
	tables := slices.DeleteFunc(valorant.Tables(), func(t *table.Table) bool { return t.Name != "fields" })
	return report.Request{Tables: tables, Store: &c.tally}
}

// tally is a [table.Store] for the fields table alone, and its sink.
type tally struct {
	columns map[string]int
	fields  map[key]*entry
	name    []byte
}

type entry struct {
	Field
	example []byte
}

// Create implements [table.Store].
func (c *tally) Create(t *table.Table) (table.Sink, error) {
	c.columns, c.fields = make(map[string]int), make(map[key]*entry)
	for i, column := range t.Columns {
		c.columns[column.Name] = i
	}
	return c, nil
}

// Write implements [table.Sink].
func (c *tally) Write(b *table.Batch) error {
	group, name, typ := c.columns["group_path"], c.columns["field_name"], c.columns["value_type"]
	handle, bits, values := c.columns["handle"], c.columns["raw_bits"], c.columns["value_i64"]
	for row := range b.Rows() {
		c.name = withoutIndexes(c.name[:0], row[name].Data)
		if row[name].Null {
			c.name = strconv.AppendUint(append(c.name, '#'), row[handle].Bits, 10)
		}
		e := c.fields[key{string(row[group].Data), string(c.name), string(row[typ].Data)}]
		if e == nil {
			e = &entry{Field: Field{Group: string(row[group].Data), Name: string(c.name), Type: string(row[typ].Data)}}
			c.fields[key{e.Group, e.Name, e.Type}] = e
		}
		e.Rows++
		if i := slices.IndexFunc(row[values:values+4], func(v table.Cell) bool { return !v.Null }); i >= 0 {
			e.Column, e.example = b.Table.Columns[values+i].Name, row[values+i].AppendText(e.example[:0])
		} else if !row[bits].Null {
			e.example = hex.AppendEncode(append(e.example[:0], "0x"...), row[bits].Data)
		}
	}
	return nil
}

// Close implements [table.Sink].
func (c *tally) Close() error { return nil }

func withoutIndexes(dst, name []byte) []byte {
	inIndex := false
	for _, b := range name {
		inIndex = inIndex && '0' <= b && b <= '9'
		if !inIndex {
			dst = append(dst, b)
		}
		if b == '[' {
			dst, inIndex = append(dst, '*'), true
		}
	}
	return dst
}

// Fields returns, sorted, the fields in whose "group.name" the pattern occurs.
// Letter case is ignored, and * stands for any text.
func (c *Catalog) Fields(pattern string) ([]Field, error) {
	match, err := regexp.Compile("(?is)" + strings.ReplaceAll(regexp.QuoteMeta(pattern), `\*`, ".*"))
	if err != nil {
		return nil, err
	}
	fields := []Field{}
	for e := range maps.Values(c.tally.fields) {
		if match.MatchString(e.Group + "." + e.Name) {
			e.Example = string(e.example)
			fields = append(fields, e.Field)
		}
	}
	slices.SortFunc(fields, func(a, b Field) int {
		return cmp.Or(cmp.Compare(a.Group, b.Group), cmp.Compare(a.Name, b.Name), cmp.Compare(a.Type, b.Type))
	})
	return fields, nil
}
