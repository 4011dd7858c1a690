package web

import (
	"archive/zip"
	"bufio"
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/debrief-go/debrief/replay"
	"github.com/debrief-go/debrief/replay/match"
	"github.com/debrief-go/debrief/replay/report"
	"github.com/debrief-go/debrief/replay/roster"
	"github.com/debrief-go/debrief/replay/table"
)

// Table is a table that can be asked for.
type Table struct {
	Name   string `json:"name"`
	Row    string `json:"row"` // what it has a row for
	Zipped bool   `json:"zipped"`
}

// zipped says whether the zip has a table. Those with a row for each sample of a player can have millions.
func zipped(t *table.Table) bool {
	return !slices.Contains([]string{"positions", "postures", "bones"}, t.Name)
}

func matchTables(game match.Game) []*table.Table {
	tables, _ := replay.Select(replay.Tables(game), "match", false) // which is a list that it knows
	return tables
}

func tablesOf(game match.Game) (tables []Table) {
	for _, t := range matchTables(game) {
		tables = append(tables, Table{t.Name, t.Doc, zipped(t)})
	}
	return tables
}

// tables makes the pass that the command export makes, and writes the file "tables".
func (d *Decoder) tables(ctx context.Context, q Request, names *roster.Roster, host Host) error {
	copies, err := d.copiesOf(ctx, q)
	if err != nil {
		return err
	}
	wanted := slices.DeleteFunc(matchTables(copies.Info.Game), func(t *table.Table) bool {
		return t.Name != q.Table && (q.Table != "" || !zipped(t))
	})
	if len(wanted) == 0 {
		return fmt.Errorf("this match has no table %q", q.Table)
	}
	source, err := d.choose(ctx, copies, host)
	if err != nil {
		return err
	}
	o := d.options().Replay
	o.Names = names
	r, err := source.Open(o)
	if err != nil {
		return err
	}
	defer func() { _ = r.Close() }() // it was only read

	out := bufio.NewWriterSize(hostFile{host, "tables"}, 1<<20)
	files := csvFiles{q.Table: out}
	if q.Table == "" {
		for _, t := range wanted {
			files[t.Name] = new(bytes.Buffer)
		}
	}
	rep, err := r.Run(ctx, report.Request{Tables: wanted, Store: files, Lean: true, Progress: progress(host)})
	if rep == nil { // beside a report, the error is damage that the user has accepted
		return err
	}
	if q.Table == "" {
		return cmp.Or(files.zip(out, wanted, copies.Info.StartedAt), out.Flush())
	}
	return out.Flush()
}

// csvFiles is a store that writes each table to the writer of its name.
type csvFiles map[string]io.Writer

func (f csvFiles) Create(t *table.Table) (table.Sink, error) {
	var names []string
	for _, c := range t.Columns {
		names = append(names, c.Name)
	}
	_, err := fmt.Fprintln(f[t.Name], strings.Join(names, ","))
	return &csvFile{to: f[t.Name]}, err
}

// zip packs tables that were written to buffers.
func (f csvFiles) zip(w io.Writer, tables []*table.Table, when time.Time) error {
	archive := zip.NewWriter(w)
	for _, t := range tables {
		file, err := archive.CreateHeader(&zip.FileHeader{Name: t.Name + ".csv", Method: zip.Deflate, Modified: when})
		if err != nil {
			return err
		}
		if _, err := f[t.Name].(*bytes.Buffer).WriteTo(file); err != nil {
			return err
		}
	}
	return archive.Close()
}

type csvFile struct {
	to   io.Writer
	text []byte
}

func (f *csvFile) Write(b *table.Batch) error {
	f.text = f.text[:0]
	for row := range b.Rows() {
		f.text = table.AppendCSV(f.text, row)
	}
	_, err := f.to.Write(f.text)
	return err
}

func (*csvFile) Close() error { return nil }
