package export

import (
	"encoding/binary"
	"slices"

	"github.com/apache/arrow-go/v18/arrow"
	"github.com/apache/arrow-go/v18/arrow/array"
	"github.com/apache/arrow-go/v18/arrow/bitutil"
	"github.com/apache/arrow-go/v18/arrow/memory"

	"github.com/debrief-go/debrief/export/internal/stage"
	"github.com/debrief-go/debrief/replay/table"
)

// Records is a [table.Store] that passes each table to the function as Arrow
// record batches with its [Schema], in order; a table with no rows gives one
// empty batch. Calls for different tables may be concurrent. A batch is released
// when the function returns, so Retain one to keep it.
type Records func(t *table.Table, rows arrow.RecordBatch) error

// Create starts a table.
func (f Records) Create(t *table.Table) (table.Sink, error) {
	write := func(rows arrow.RecordBatch) error { return f(t, rows) }
	return stage.New(t, &recordPages{schema: Schema(t), write: write, end: func() error { return nil }}, false), nil
}

// Schema returns the Arrow schema of a table. Dict columns are dictionaries in
// raw tables. In match tables they are plain strings, as match_id is everywhere,
// because pyarrow cannot group or join by a dictionary across files.
//
// A field's metadata has the column's meaning under "description", and its unit,
// if it has one, under "unit". Parquet and Arrow files carry the same.
func Schema(t *table.Table) *arrow.Schema { return arrowSchema(t, t.Kind != table.Match) }

// arrowSchema makes Dict columns plain strings unless dictionaries is set. An
// IPC file cannot replace a dictionary, and not every reader can extend one.
func arrowSchema(t *table.Table, dictionaries bool) *arrow.Schema {
	types := [...]arrow.DataType{
		table.Bool:      arrow.FixedWidthTypes.Boolean,
		table.Uint8:     arrow.PrimitiveTypes.Uint8,
		table.Uint32:    arrow.PrimitiveTypes.Uint32,
		table.Int32:     arrow.PrimitiveTypes.Int32,
		table.Float32:   arrow.PrimitiveTypes.Float32,
		table.Int64:     arrow.PrimitiveTypes.Int64,
		table.Uint64:    arrow.PrimitiveTypes.Uint64,
		table.Float64:   arrow.PrimitiveTypes.Float64,
		table.Timestamp: &arrow.TimestampType{Unit: arrow.Millisecond},
		table.String:    arrow.BinaryTypes.String,
		table.Bytes:     arrow.BinaryTypes.Binary,
		table.Dict:      arrow.BinaryTypes.String,
	}
	fields := make([]arrow.Field, len(t.Columns))
	for i, c := range t.Columns {
		fields[i] = arrow.Field{Name: c.Name, Type: types[c.Type], Nullable: c.Nullable, Metadata: metadata(c)}
		if dictionaries && c.Type == table.Dict && c.Name != table.MatchID().Name {
			fields[i].Type = &arrow.DictionaryType{IndexType: types[table.Int32], ValueType: types[table.String]}
		}
	}
	return arrow.NewSchema(fields, nil)
}

func metadata(c table.Column) arrow.Metadata {
	var keys, values []string
	if c.Doc != "" {
		keys, values = append(keys, "description"), append(values, c.Doc)
	}
	if c.Unit != "" {
		keys, values = append(keys, "unit"), append(values, c.Unit)
	}
	return arrow.NewMetadata(keys, values)
}

// recordPages turns each page into a record batch.
type recordPages struct {
	schema *arrow.Schema
	write  func(arrow.RecordBatch) error
	end    func() error
	// borrows says that write keeps nothing of a batch, so that the next can have the same memory.
	borrows bool
	memory  []columnMemory
}

// columnMemory holds the buffers of one column of a record batch.
type columnMemory struct{ valid, values, text []byte }

// zeros returns n zero bytes, in the memory of old if they fit.
func zeros(old []byte, n int) []byte { return append(old[:0], make([]byte, n)...) }

func (p *recordPages) Page(b *table.Batch) error {
	if p.memory == nil || !p.borrows {
		p.memory = make([]columnMemory, len(b.Vectors))
	}
	columns := make([]arrow.Array, len(b.Vectors))
	for i := range columns {
		data := p.memory[i].arrowData(p.schema.Field(i).Type, b.Table.Columns[i].Type, &b.Vectors[i], b.Len)
		columns[i] = array.MakeFromData(data)
		data.Release()
		defer columns[i].Release()
	}
	rows := array.NewRecordBatch(p.schema, columns, int64(b.Len))
	defer rows.Release()
	return p.write(rows)
}

func (p *recordPages) Finish(b *table.Batch) error {
	if err := p.Page(b); err != nil {
		return err
	}
	return p.end()
}

func (m *columnMemory) arrowData(as arrow.DataType, t table.Type, v *table.Vector, rows int) *array.Data {
	if t == table.String || t == table.Dict {
		stage.MendText(v)
	}
	buffers, nulls := []*memory.Buffer{nil, nil}, 0
	if slices.Contains(v.Valid, false) {
		m.valid = zeros(m.valid, (rows+7)/8)
		for i, ok := range v.Valid {
			bitutil.SetBitTo(m.valid, i, ok)
		}
		buffers[0], nulls = memory.NewBufferBytes(m.valid), rows-bitutil.CountSetBits(m.valid, 0, rows)
	}
	switch as.ID() {
	case arrow.DICTIONARY:
		entries := distinct(v)
		dictionary := new(columnMemory).arrowData(arrow.BinaryTypes.String, table.String, entries, len(entries.Ends))
		defer dictionary.Release()
		buffers[1] = m.spread(v, rows, 32)
		return array.NewDataWithDictionary(as, rows, buffers, nulls, 0, dictionary)
	case arrow.STRING, arrow.BINARY:
		offsets, data := zeros(m.values, 4*rows+4)[:4], slices.Grow(m.text[:0], len(v.Data))
		for row, i := 0, 0; row < rows; row++ {
			if nulls == 0 || v.Valid[row] {
				entry := i
				if t == table.Dict {
					entry = int(v.Words[i])
				}
				data = append(data, v.Entry(entry)...)
				i++
			}
			offsets = binary.NativeEndian.AppendUint32(offsets, uint32(len(data)))
		}
		m.values, m.text = offsets, data
		buffers = append(buffers[:1], memory.NewBufferBytes(offsets), memory.NewBufferBytes(data))
	default:
		buffers[1] = m.spread(v, rows, as.(arrow.FixedWidthDataType).BitWidth())
	}
	return array.NewData(as, rows, buffers, nil, nulls, 0)
}

// distinct returns the entries of a Dict column, each once, and renumbers its Words.
func distinct(v *table.Vector) *table.Vector {
	var entries table.Vector
	numbers, known := make([]uint32, len(v.Ends)), map[string]uint32{}
	for i := range v.Ends {
		n, ok := known[string(v.Entry(i))]
		if !ok {
			text := string(v.Entry(i))
			n = entries.AddEntry(text)
			known[text] = n
		}
		numbers[i] = n
	}
	for i, w := range v.Words {
		v.Words[i] = numbers[w]
	}
	return &entries
}

// spread lays numbers out one for each row, with zero under a null.
func (m *columnMemory) spread(v *table.Vector, rows, width int) *memory.Buffer {
	m.values = zeros(m.values, (rows*width+7)/8)
	out := m.values
	for row, i := 0, 0; row < rows; row++ {
		if len(v.Valid) > 0 && !v.Valid[row] {
			continue
		}
		switch width {
		case 1:
			bitutil.SetBitTo(out, row, v.Words[i] != 0)
		case 8:
			out[row] = byte(v.Words[i])
		case 32:
			binary.NativeEndian.PutUint32(out[4*row:], v.Words[i])
		default:
			binary.NativeEndian.PutUint64(out[8*row:], v.Longs[i])
		}
		i++
	}
	return memory.NewBufferBytes(out)
}
