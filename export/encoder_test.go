package export_test

import (
	"bytes"
	"errors"
	"math"
	"slices"
	"syscall"
	"testing"

	"github.com/apache/arrow-go/v18/arrow"
	"github.com/apache/arrow-go/v18/arrow/array"
	"github.com/apache/arrow-go/v18/arrow/ipc"
	"github.com/apache/arrow-go/v18/arrow/memory"
	"github.com/apache/arrow-go/v18/parquet/file"
	"github.com/apache/arrow-go/v18/parquet/pqarrow"

	"github.com/debrief-go/debrief/export"
	"github.com/debrief-go/debrief/replay/table"
)

var formats = []export.Format{export.Parquet, export.Arrow, export.CSV, export.NDJSON}

func arrowCell(t table.Type, a arrow.Array, i int) table.Cell {
	c := table.Cell{Type: t, Null: a.IsNull(i)}
	if c.Null {
		return c
	}
	switch a := a.(type) {
	case *array.Dictionary:
		return arrowCell(t, a.Dictionary(), a.GetValueIndex(i))
	case *array.Boolean:
		if a.Value(i) {
			c.Bits = 1
		}
	case *array.Uint8:
		c.Bits = uint64(a.Value(i))
	case *array.Uint32:
		c.Bits = uint64(a.Value(i))
	case *array.Int32:
		c.Bits = uint64(uint32(a.Value(i)))
	case *array.Float32:
		c.Bits = uint64(math.Float32bits(a.Value(i)))
	case *array.Int64:
		c.Bits = uint64(a.Value(i))
	case *array.Uint64:
		c.Bits = a.Value(i)
	case *array.Float64:
		c.Bits = math.Float64bits(a.Value(i))
	case *array.Timestamp:
		c.Bits = uint64(a.Value(i))
	case *array.String:
		c.Data = []byte(a.Value(i))
	case *array.Binary:
		c.Data = a.Value(i)
	}
	return c
}

// wantColumn compares the chunks of column i with the sample.
func wantColumn(t *testing.T, s sample, i int, chunks []arrow.Array) {
	t.Helper()
	want, column := s.columns[i], s.table.Columns[i]
	for _, chunk := range chunks {
		for j := range chunk.Len() {
			if got := arrowCell(column.Type, chunk, j); got.Null != want[0].Null || got.Bits != want[0].Bits || !bytes.Equal(got.Data, want[0].Data) {
				t.Fatalf("%s, row %d: got %v, want %v", column.Name, len(s.columns[i])-len(want), got.Value(), want[0].Value())
			}
			want = want[1:]
		}
	}
	if len(want) > 0 {
		t.Fatalf("%s lacks %d rows", column.Name, len(want))
	}
}

func wantRecords(t *testing.T, s sample, records []arrow.RecordBatch) {
	t.Helper()
	if len(records) == 0 {
		t.Fatal("no record batch")
	}
	for i := range s.columns {
		var chunks []arrow.Array
		for _, r := range records {
			chunks = append(chunks, r.Column(i))
		}
		wantColumn(t, s, i, chunks)
	}
}

func readParquet(t *testing.T, data []byte) arrow.Table {
	t.Helper()
	got, err := pqarrow.ReadTable(t.Context(), bytes.NewReader(data), nil, pqarrow.ArrowReadProperties{}, memory.DefaultAllocator)
	must(t, err)
	return got
}

func wantParquet(t *testing.T, s sample, file []byte) {
	t.Helper()
	got := readParquet(t, file)
	for i, want := range export.Schema(s.table).Fields() {
		f := got.Schema().Field(i)
		if f.Name != want.Name || f.Nullable != want.Nullable || !arrow.TypeEqual(f.Type, want.Type) {
			t.Errorf("got column %v, want %v", f, want)
		}
		wantColumn(t, s, i, got.Column(i).Data().Chunks())
	}
}

func wantArrowFile(t *testing.T, s sample, file []byte) {
	t.Helper()
	r, err := ipc.NewFileReader(bytes.NewReader(file))
	must(t, err)
	records := make([]arrow.RecordBatch, r.NumRecords())
	for i := range records {
		records[i], err = r.RecordBatchAt(i)
		must(t, err)
		for _, column := range records[i].Columns() {
			wantZerosUnderNulls(t, column)
		}
	}
	wantRecords(t, s, records)
}

// wantZerosUnderNulls finds what an earlier page has left in a buffer.
func wantZerosUnderNulls(t *testing.T, column arrow.Array) {
	t.Helper()
	fixed, ok := column.DataType().(arrow.FixedWidthDataType)
	if !ok || fixed.BitWidth() < 8 {
		return
	}
	size := fixed.BitWidth() / 8
	for row := range column.Len() {
		if value := column.Data().Buffers()[1].Bytes()[row*size:][:size]; column.IsNull(row) && slices.Max(value) != 0 {
			t.Fatalf("row %d of a %s column is null over %x", row, fixed, value)
		}
	}
}

func TestArrowReadsWhatIsWritten(t *testing.T) {
	for _, s := range samples() {
		t.Run(s.name+"/parquet", func(t *testing.T) {
			wantParquet(t, s, encode(t, export.Options{}, s.table, s.columns, 5000))
		})
		t.Run(s.name+"/arrow", func(t *testing.T) {
			wantArrowFile(t, s, encode(t, export.Options{Format: export.Arrow}, s.table, s.columns, 5000))
		})
		t.Run(s.name+"/records", func(t *testing.T) {
			var records []arrow.RecordBatch
			sink, err := export.Records(func(_ *table.Table, rows arrow.RecordBatch) error {
				rows.Retain()
				records = append(records, rows)
				return array.ValidateRecordFull(rows)
			}).Create(s.table)
			must(t, err)
			must(t, feed(sink, s.table, s.columns, 5000))
			wantRecords(t, s, records)
		})
	}
}

func TestBytesDependOnRowsAlone(t *testing.T) {
	for _, s := range samples() {
		for _, format := range formats {
			one := encode(t, export.Options{Format: format, Jobs: 1}, s.table, s.columns, 1<<20)
			many := encode(t, export.Options{Format: format, Jobs: 5}, s.table, s.columns, 37)
			if !bytes.Equal(one, many) {
				t.Errorf("%s as %s: the files differ", s.name, format)
			}
		}
	}
}

func TestStatistics(t *testing.T) {
	f32 := func(x float64) uint64 { return uint64(math.Float32bits(float32(x))) }
	for _, c := range []struct {
		kind        table.Type
		values      []uint64
		least, most string
	}{
		{table.Int32, []uint64{5, 0xfffffffe, 0}, "\xfe\xff\xff\xff", "\x05\x00\x00\x00"},
		{table.Uint32, []uint64{5, 0xfffffffe}, "\x05\x00\x00\x00", "\xfe\xff\xff\xff"},
		{table.Int64, []uint64{1, math.MaxUint64}, "\xff\xff\xff\xff\xff\xff\xff\xff", "\x01\x00\x00\x00\x00\x00\x00\x00"},
		{table.Float32, []uint64{f32(-1), f32(-2), f32(0.5)}, "\x00\x00\x00\xc0", "\x00\x00\x00\x3f"},
		{table.Float32, []uint64{0}, "\x00\x00\x00\x80", "\x00\x00\x00\x00"},
		{table.Float32, []uint64{f32(1), f32(math.NaN())}, "", ""},
		{table.Float64, []uint64{0xc0 << 56, 1 << 63}, "\x00\x00\x00\x00\x00\x00\x00\xc0", "\x00\x00\x00\x00\x00\x00\x00\x00"},
		{table.Bool, []uint64{1, 0}, "\x00", "\x01"},
		{table.Dict, []uint64{2, 3, 1}, "a\"b,1", "é3"},
	} {
		for shape := range table.Varied + 1 {
			tab := &table.Table{Columns: []table.Column{{Name: "x", Type: c.kind, Shape: shape, Nullable: true}}}
			cells := []table.Cell{{Null: true}}
			for _, x := range c.values {
				cells = append(cells, cellOf(c.kind, x))
			}
			r, err := file.NewParquetReader(bytes.NewReader(encode(t, export.Options{}, tab, [][]table.Cell{cells}, 9)))
			must(t, err)
			chunk, err := r.MetaData().RowGroup(0).ColumnChunk(0)
			must(t, err)
			stats, err := chunk.Statistics()
			must(t, err)
			var least, most string
			if stats.HasMinMax() {
				least, most = string(stats.EncodeMin()), string(stats.EncodeMax())
			}
			if least != c.least || most != c.most || stats.NullCount() != 1 {
				t.Errorf("type %d, shape %d, %x: got %q to %q with %d nulls", c.kind, shape, c.values, least, most, stats.NullCount())
			}
		}
	}
}

func TestTextThatIsNotUTF8IsMended(t *testing.T) {
	for _, kind := range []table.Type{table.String, table.Dict} {
		tab := &table.Table{Columns: []table.Column{{Name: "x", Type: kind}}}
		halves := [][]table.Cell{{{Type: kind, Data: []byte("a\xc3")}, {Type: kind, Data: []byte("\xa9b")}}}
		want := [][]table.Cell{{{Data: []byte("a\uFFFD")}, {Data: []byte("\uFFFDb")}}}
		got := readParquet(t, encode(t, export.Options{}, tab, halves, 9))
		wantColumn(t, sample{table: tab, columns: want}, 0, got.Column(0).Data().Chunks())
	}
}

func TestTextFormats(t *testing.T) {
	tab := &table.Table{Columns: []table.Column{{Name: "name", Type: table.String, Nullable: true}, {Name: "n", Type: table.Int32}}}
	columns := [][]table.Cell{
		{table.TextCell(`=A1&"x"`), {Null: true}},
		{cellOf(table.Int32, math.MaxUint32), cellOf(table.Int32, 2)},
	}
	for format, want := range map[export.Format]string{
		"CSV":         "name,n\n\"'=A1&\"\"x\"\"\",-1\n,2\n",
		export.NDJSON: `{"name":"=A1\u0026\"x\"","n":-1}` + "\n" + `{"name":null,"n":2}` + "\n",
	} {
		if got := string(encode(t, export.Options{Format: format}, tab, columns, 1)); got != want {
			t.Errorf("%s: got %q, want %q", format, got, want)
		}
	}
	if _, err := export.NewEncoder(export.Options{Format: "xlsx"}); err == nil {
		t.Error("an unknown format is accepted")
	}
}

// smallDisk is full after that many bytes.
type smallDisk int

func (d *smallDisk) Write(p []byte) (int, error) {
	if *d -= smallDisk(len(p)); *d < 0 {
		return 0, syscall.ENOSPC
	}
	return len(p), nil
}

func TestAFullDiskIsReported(t *testing.T) {
	tab := &table.Table{Columns: []table.Column{{Name: "x", Type: table.Uint32}}}
	columns := randomColumns(1, tab, 300_000)
	for _, format := range formats {
		o := export.Options{Format: format, Jobs: 2}
		e, err := export.NewEncoder(o)
		must(t, err)
		size := len(encode(t, o, tab, columns, 5000))
		for _, room := range []int{0, size / 2, size - 1} {
			sink, err := e.NewSink(new(smallDisk(room)), tab)
			if err == nil {
				err = feed(sink, tab, columns, 5000)
			}
			if !errors.Is(err, syscall.ENOSPC) {
				t.Errorf("%s with room for %d of %d bytes: got %v", format, room, size, err)
			}
		}
	}
}

func TestOnlyRawTablesHaveDictionaries(t *testing.T) {
	columns := []table.Column{table.MatchID(), {Name: "text", Type: table.Dict}}
	for kind, want := range map[table.Kind]arrow.Type{table.Raw: arrow.DICTIONARY, table.Match: arrow.STRING} {
		s := sample{table: &table.Table{Kind: kind, Columns: columns}}
		s.columns = randomColumns(1, s.table, 100)
		got := readParquet(t, encode(t, export.Options{}, s.table, s.columns, 9))
		if f := got.Schema().Fields(); f[0].Type.ID() != arrow.STRING || f[1].Type.ID() != want {
			t.Errorf("kind %d: got %v", kind, got.Schema())
		}
		wantColumn(t, s, 1, got.Column(1).Data().Chunks())
	}
}
