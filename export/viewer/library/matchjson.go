package library

import (
	"bufio"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"

	"github.com/debrief-go/debrief/replay/match"
)

// A stored match is the JSON object that encoding/json makes of the struct, not that of
// the match's own MarshalJSON, which cannot be read back. Its keys are the names of the Go
// fields, which are released and so do not change. It is written and read a row at a time,
// as the whole text is several times the size of the match.

// writeMatch leaves an error of w's for its Flush to report.
func writeMatch(w *bufio.Writer, m *match.Match) error {
	put := func(text string) { _, _ = w.WriteString(text) }
	encode := func(v reflect.Value) error {
		text, err := json.Marshal(v.Addr().Interface())
		_, _ = w.Write(text)
		return err
	}
	whole, before := reflect.ValueOf(m).Elem(), "{"
	for _, field := range reflect.VisibleFields(whole.Type()) {
		if field.Anonymous || !field.IsExported() {
			continue
		}
		put(before + `"` + field.Name + `":`)
		before = ","
		v := whole.FieldByIndex(field.Index)
		if v.Kind() != reflect.Slice || v.Len() == 0 {
			if err := encode(v); err != nil {
				return err
			}
			continue
		}
		separator := "["
		for i := range v.Len() {
			put(separator)
			separator = ","
			if err := encode(v.Index(i)); err != nil {
				return err
			}
		}
		put("]")
	}
	put("}")
	return nil
}

// readMatch passes over the keys that a later program has added.
func readMatch(in *json.Decoder) (*match.Match, error) {
	if first, err := in.Token(); first != json.Delim('{') {
		return nil, cmp.Or(err, errors.New("it has no match"))
	}
	m := &match.Match{}
	for in.More() {
		key, err := in.Token()
		if err != nil {
			return nil, err
		}
		name, _ := key.(string)
		switch v := reflect.ValueOf(m).Elem().FieldByName(name); {
		case !v.CanSet():
			err = in.Decode(new(json.RawMessage))
		case v.Kind() == reflect.Slice:
			err = readRows(in, v)
		default:
			err = in.Decode(v.Addr().Interface())
		}
		if err != nil {
			return nil, fmt.Errorf("%q: %w", name, err)
		}
	}
	_, err := in.Token() // the closing brace
	return m, err
}

func readRows(in *json.Decoder, rows reflect.Value) error {
	switch first, err := in.Token(); {
	case err != nil || first == nil:
		return err
	case first != json.Delim('['):
		return errors.New("it is no list")
	}
	rows.Set(reflect.MakeSlice(rows.Type(), 0, 0))
	for in.More() {
		rows.Grow(1)
		rows.SetLen(rows.Len() + 1)
		if err := in.Decode(rows.Index(rows.Len() - 1).Addr().Interface()); err != nil {
			return err
		}
	}
	_, err := in.Token() // the closing bracket
	return err
}
