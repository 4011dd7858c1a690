package probe

import (
	"bytes"
	"cmp"
	"context"
	"encoding/binary"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"

	"github.com/debrief-go/debrief/replay/siege/entity"
	"github.com/debrief-go/debrief/replay/siege/hud"
	"github.com/debrief-go/debrief/replay/siege/names"
	"github.com/debrief-go/debrief/replay/siege/rec"
)

// FindOptions say what [Find] looks for. Exactly one of the first four is set.
type FindOptions struct {
	// Number is an integer, decimal or after 0x, looked for as 4 bytes if it fits
	// and otherwise as 8; or, with a decimal point, a float32.
	Number string
	Hex    string // bytes in file order
	Text   string
	Name   string // looked for as its hash

	Channel string // look only in this one
	Context int    // how many bytes to show on each side
	Limit   int    // of hits listed for a file; the rest are counted
}

// needle returns the bytes to look for, and how the header would spell them.
func (o FindOptions) needle() (raw []byte, text string, err error) {
	switch given := o.Number + o.Hex + o.Text + o.Name; {
	case given == "" || given != cmp.Or(o.Number, o.Hex, o.Text, o.Name):
		return nil, "", errors.New("give exactly one thing to find: a number, hex bytes, a text or a name")
	case o.Context < 0 || o.Limit < 0:
		return nil, "", errors.New("the context and the limit cannot be negative")
	case o.Text != "":
		return []byte(o.Text), o.Text, nil
	case o.Name != "":
		return binary.LittleEndian.AppendUint32(nil, uint32(names.Of(o.Name))), "", nil
	case o.Hex != "":
		raw, err = hex.DecodeString(strings.ReplaceAll(o.Hex, " ", ""))
		if err != nil || len(raw) == 0 {
			return nil, "", fmt.Errorf("%q is not bytes in hexadecimal", o.Hex)
		}
		return raw, "", nil
	}
	if n, err := strconv.ParseUint(o.Number, 0, 64); err == nil {
		raw = binary.LittleEndian.AppendUint64(nil, n)
		if n <= math.MaxUint32 {
			raw = raw[:4]
		}
		return raw, number(n), nil
	}
	if n, err := strconv.ParseInt(o.Number, 0, 32); err == nil {
		return binary.LittleEndian.AppendUint32(nil, uint32(n)), "", nil
	}
	if f, err := strconv.ParseFloat(o.Number, 32); err == nil && strings.Contains(o.Number, ".") {
		return binary.LittleEndian.AppendUint32(nil, math.Float32bits(float32(f))), "", nil
	}
	return nil, "", fmt.Errorf("%q is not an integer of at most 64 bits or a decimal", o.Number)
}

// hit is one occurrence.
type hit struct {
	channel, frame, time string
	offset               int // in the payload
	object               uint64
	player, place        string
	bytes, text          string // with what surrounds it
}

// search is Find at work on one file.
type search struct {
	FindOptions
	raw   []byte
	hud   screen
	scene *scene
	hits  []hit
	more  int
}

// Find lists where some bytes occur, in the header and in every channel.
func Find(ctx context.Context, w io.Writer, paths []string, o FindOptions) error {
	raw, text, err := o.needle()
	if err != nil {
		return err
	}
	out := newOutput(w, "file", "channel", "frame", "time", "offset", "object", "player", "place", "bytes", "text")
	return out.close(each(ctx, out, paths, func(f *file) error {
		for _, pair := range f.Header.Pairs {
			holds := pair.Value == text || o.Text != "" && strings.Contains(pair.Value, text)
			if o.Channel == "" && text != "" && holds {
				out.row(f.name, "header", "", "", "", "", "", pair.Key, "", pair.Value)
			}
		}
		s := &search{FindOptions: o, raw: raw, scene: newScene(f)}
		_, err := f.walk(ctx, s.visit)
		s.scene.meet(&s.hud)
		for _, h := range s.hits {
			object := ""
			if h.object != 0 {
				object, h.player = objectID(h.object), cmp.Or(h.player, s.scene.owner(h.object))
			}
			out.row(f.name, h.channel, h.frame, h.time, number(h.offset), object, h.player, h.place, h.bytes, h.text)
		}
		if s.more > 0 {
			out.row(f.name, "", "", "", "", "", "", fmt.Sprintf("(%d more)", s.more), "", "")
		}
		return err
	}))
}

// visit finds the hits in a record and then what each is part of.
func (s *search) visit(r *rec.Record) error {
	first := len(s.hits)
	if s.Channel == "" || r.Channel == channelNamed(s.Channel) {
		s.scan(r)
	}
	fresh := s.hits[first:]
	// within returns the fresh hits that start in a part of the payload. Parts come in order.
	within := func(offset, size int) []hit {
		for len(fresh) > 0 && fresh[0].offset < offset {
			fresh = fresh[1:]
		}
		n := 0
		for n < len(fresh) && fresh[n].offset < offset+size {
			n++
		}
		return fresh[:n]
	}
	switch r.Channel {
	case rec.Controller:
		_ = s.scene.control(r) // what does not fit names no owner; Census counts it
	case rec.Entity:
		for m := range s.scene.messages(r) {
			hits := within(m.Offset, len(m.Bytes))
			for i := range hits {
				hits[i].object, hits[i].place = m.ID, s.placeIn(m, hits[i].offset-m.Offset)
			}
		}
	case rec.HUD:
		ops, err := s.hud.apply(r.Payload)
		if err != nil {
			return err
		}
		for op := range ops {
			hits := within(op.Offset, len(op.Bytes))
			for i := range hits {
				s.placeOn(&hits[i], op)
			}
		}
	}
	return nil
}

func (s *search) scan(r *rec.Record) {
	for at := 0; ; at++ {
		i := bytes.Index(r.Payload[at:], s.raw)
		if i < 0 {
			return
		}
		at += i
		if len(s.hits) >= s.Limit {
			s.more++
			continue
		}
		before, after := r.Payload[max(0, at-s.Context):at], r.Payload[at+len(s.raw):]
		after = after[:min(s.Context, len(after))]
		h := hit{channel: r.Channel.String(), offset: at, bytes: fmt.Sprintf("%x[%x]%x", before, s.raw, after)}
		h.frame, h.time = when(r)
		h.text = ascii(before) + ascii(s.raw) + ascii(after)
		s.hits = append(s.hits, h)
	}
}

func (s *search) placeOn(h *hit, op *hud.Op) {
	object := s.hud.Object(op.Object)
	h.object, h.player, h.place = op.Object, owner(object), pathOf(object)+"/"+opName(op)
}

// placeIn names a place in an entity message: the slot, if one holds what is looked for.
func (s *search) placeIn(m *entity.Message, offset int) string {
	place := fmt.Sprintf("%s +%d [%s]", typeOf(m), offset, componentsOf(m.Entity))
	if m.Entity == nil || m.Type == entity.Updated {
		return place
	}
	for _, slot := range m.Entity.Slots {
		whole := binary.LittleEndian.AppendUint32(binary.LittleEndian.AppendUint64(nil, slot.Asset), uint32(slot.Name))
		if bytes.HasPrefix(m.Bytes[offset:], whole) {
			return place + " slot " + slot.Name.String()
		}
	}
	return place
}

// ascii returns bytes as a hex dump shows them.
func ascii(raw []byte) string {
	text := bytes.Clone(raw)
	for i, c := range text {
		if !printable(c) {
			text[i] = '.'
		}
	}
	return string(text)
}

func printable(c byte) bool { return c >= ' ' && c <= '~' }
