package probe

import (
	"context"
	"encoding/hex"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/debrief-go/debrief/replay/siege/names"
	"github.com/debrief-go/debrief/replay/siege/rec"
)

// DumpOptions choose what [Dump] shows.
type DumpOptions struct {
	Channel string // by its name, with or without the last word, or by its hash
	Frames  Span   // of the channel; the snapshot is at frame 0
}

// Dump writes the layout of each file: its header, its channels and its blocks.
// Given a channel, it writes a hex dump of that channel's payloads instead.
func Dump(ctx context.Context, w io.Writer, paths []string, o DumpOptions) error {
	if o.Channel != "" {
		return payloads(ctx, w, paths, o.Channel, o.Frames)
	}
	return layout(ctx, w, paths)
}

func layout(ctx context.Context, w io.Writer, paths []string) error {
	out := newOutput(w)
	return out.close(each(ctx, out, paths, func(f *file) error {
		out.row("file", f.name, fmt.Sprintf("format %d", f.Header.Format), fmt.Sprintf("%d bytes", f.Size()))
		for _, pair := range f.Header.Pairs {
			out.row("header", pair.Key, pair.Value)
		}
		contents, err := f.walk(ctx, func(*rec.Record) error { return nil })
		if n := len(contents.Times); n > 0 {
			out.row("frames", number(n), seconds(contents.Times[n-1])+" s")
		}
		for _, c := range contents.Channels {
			state := "whole"
			if !c.Whole {
				state = "cut"
			}
			out.row("channel", c.Name.String(), fmt.Sprintf("stream %d", c.StreamID),
				fmt.Sprintf("snapshot of %d bytes", c.Snapshot),
				fmt.Sprintf("%d records", c.Records), fmt.Sprintf("%d bytes", c.Bytes), state)
		}
		for _, b := range contents.Blocks {
			out.row("block", fmt.Sprintf("at %d", b.Offset),
				fmt.Sprintf("%d packed", b.Packed), fmt.Sprintf("%d inflated", b.Inflated))
		}
		return err
	}))
}

func payloads(ctx context.Context, w io.Writer, paths []string, channel string, frames Span) error {
	out, name := newOutput(w), channelNamed(channel)
	return out.close(each(ctx, out, paths, func(f *file) error {
		contents, err := f.walk(ctx, func(r *rec.Record) error {
			if r.Channel != name || len(r.Payload) == 0 || !frames.has(float64(r.Frame)) {
				return nil
			}
			frame, time := when(r)
			out.row(f.name, name.String(), frame, time, fmt.Sprintf("%d bytes", len(r.Payload)))
			for line := range strings.Lines(hex.Dump(r.Payload)) {
				out.row(strings.TrimSuffix(line, "\n"))
			}
			return nil
		})
		if err == nil && !slices.ContainsFunc(contents.Channels, func(c rec.Channel) bool { return c.Name == name }) {
			var there []string
			for _, c := range contents.Channels {
				there = append(there, c.Name.String())
			}
			return fmt.Errorf("no channel %q; it has %s", channel, strings.Join(there, ", "))
		}
		return err
	}))
}

// channelNamed accepts a channel's name with or without its last word, in lower case too.
func channelNamed(text string) names.Hash {
	short := strings.TrimSuffix(strings.ToLower(text), "channel")
	if short != "" {
		for _, name := range []string{strings.ToUpper(short), strings.ToUpper(short[:1]) + short[1:]} {
			if h := names.Of(name + "Channel"); h.Kind() == "channel" {
				return h
			}
		}
	}
	return names.Parse(text)
}
