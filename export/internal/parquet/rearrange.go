package parquet

import (
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/klauspost/compress/s2"
	"github.com/klauspost/compress/zstd"
)

// largestPage bounds a page that has to be unpacked, and a chunk that holds one.
// The writer ends a page at 8 MiB or less, unless one value is longer.
const largestPage = 64 << 20

// Rearrange writes the whole file, in place of Page and Finish. It has the rows
// of old: column i has the values of old's column sources[i], or nulls if that
// is negative. Values are not decoded.
func (w *Writer) Rearrange(old *File, sources []int) error {
	for i, source := range sources {
		if source < 0 {
			continue
		}
		was, is := old.columns[source], w.columns[i]
		if was.physical != physical(is.Type) || was.converted != converted(is.Type) || was.nullable && !is.Nullable {
			return fmt.Errorf("column %s has another type than it should", is.Name)
		}
	}
	written := make([]chunkInfo, len(sources))
	for n, g := range old.groups {
		for i, source := range sources {
			var err error
			switch {
			case source < 0, g.chunks[source].nulls == g.rows && old.columns[source].nullable:
				written[i] = w.writeNulls(int(g.rows))
			case w.columns[i].Nullable && !old.columns[source].nullable:
				written[i], err = w.copyWithLevels(old.in, g.chunks[source])
			default:
				c := g.chunks[source]
				written[i] = c.chunkInfo
				_, err = io.CopyN(w.out, io.NewSectionReader(old.in, c.offset, c.stored), c.stored)
			}
			if err != nil {
				return fmt.Errorf("row group %d, column %s: %w", n, w.columns[i].Name, err)
			}
		}
		w.describeGroup(written, g.rows)
	}
	w.write(w.footer())
	return w.out.Flush()
}

// copyWithLevels copies the chunk of a column that has become nullable. Each data
// page must then start with levels, which say that every row has a value.
func (w *Writer) copyWithLevels(in io.ReaderAt, c storedChunk) (chunkInfo, error) {
	if c.stored > largestPage {
		return chunkInfo{}, fmt.Errorf("the chunk is larger than %d bytes", largestPage)
	}
	pages := make([]byte, c.stored)
	if _, err := in.ReadAt(pages, c.offset); err != nil {
		return chunkInfo{}, err
	}
	// The dictionary stays as it is.
	w.write(pages[:c.dictionarySize])
	r, info := newThriftReader(pages[c.dictionarySize:]), c.chunkInfo
	s := w.pool.get()
	defer w.pool.put(s)
	for len(r.in) > 0 {
		before := len(r.in)
		p := readPageHeader(r)
		oldHeader := before - len(r.in)
		stored := r.take(uint64(p.stored))
		if r.err != nil {
			return info, fmt.Errorf("a page: %w", r.err)
		}
		var err error
		s.body, err = appendUnpacked(appendSameLevels(s.body[:0], p.values, true), stored, c.codec, p.size)
		if err != nil {
			return info, fmt.Errorf("a page: %w", err)
		}
		stored = s.compress(c.codec)
		header := page{values: p.values, encoding: p.encoding, size: len(s.body), stored: len(stored)}.appendHeader(nil)
		w.write(header)
		w.write(stored)
		info.rawSize += int64(len(header) + len(s.body) - oldHeader - p.size)
		info.stored += int64(len(header) + len(stored) - oldHeader - p.stored)
		c.values -= int64(p.values)
	}
	if c.values != 0 || info.rawSize < 0 {
		return info, errors.New("its pages do not add up")
	}
	return info, nil
}

// readPageHeader reads the header of a data page.
func readPageHeader(r *thriftReader) (p page) {
	r.kind = thriftStruct
	for id := range r.fields() {
		switch id {
		case headerRawSize:
			p.size = int(r.count(largestPage))
		case headerStoredSize:
			p.stored = int(r.count(largestPage))
		case headerData:
			for id := range r.fields() {
				switch id {
				case pageValues:
					p.values = int(r.count(mostGroupRows))
				case pageEncoding:
					p.encoding = int(r.count(encodingDictionary))
				}
			}
		}
	}
	if p.values == 0 {
		r.fail("it has no rows")
	}
	return p
}

// appendUnpacked appends the body of a page, which must have size bytes.
func appendUnpacked(dst, stored []byte, codec, size int) ([]byte, error) {
	want := len(dst) + size
	switch codec {
	case codecNone:
		dst = append(dst, stored...)
	case codecSnappy:
		if n, err := s2.DecodedLen(stored); err == nil && n == size {
			var body []byte
			dst, body = extend(dst, size)
			if _, err := s2.Decode(body, stored); err != nil {
				return nil, err
			}
		}
	case codecZstd:
		// NewReader fails only for an invalid option.
		z, _ := zstd.NewReader(nil, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxMemory(2*largestPage))
		defer z.Close()
		var err error
		dst, err = z.DecodeAll(stored, slices.Grow(dst, size))
		if err != nil {
			return nil, err
		}
	}
	if len(dst) != want {
		return nil, fmt.Errorf("it does not unpack to %d bytes", size)
	}
	return dst, nil
}
