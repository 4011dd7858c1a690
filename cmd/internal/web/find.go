package web

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/debrief-go/debrief/replay"
	"github.com/debrief-go/debrief/replay/batch"
	"github.com/debrief-go/debrief/replay/match"
	"github.com/debrief-go/debrief/replay/report"
)

// Header is a match as far as it is known without decoding.
type Header struct {
	Key   string     `json:"key"`
	Stamp string     `json:"stamp"` // changes when the match gets another round or copy
	Game  match.Game `json:"game"`
	Map   string     `json:"map"`
	Type  string     `json:"type"`
	Date  string     `json:"date"` // as 2026-07-03T18:30, in no time zone; empty if unknown
	Path  string     `json:"path"`
	Files []string   `json:"files"` // of all its recordings
}

// Unread is a file in which no match was found.
type Unread struct {
	Path    string `json:"path"`
	Problem string `json:"problem"`
}

func (d *Decoder) find(ctx context.Context, paths []string) (reply Reply, err error) {
	matches, failed, err := batch.Group(ctx, paths, replay.Options{})
	if err != nil {
		return Reply{}, err
	}
	d.matches = map[string]batch.Copies{}
	for _, copies := range matches {
		h := headerOf(copies, copies.Info, copies.Sources[0].Path)
		d.matches[h.Key] = copies
		reply.Matches = append(reply.Matches, h)
	}
	for _, file := range failed {
		listed := file.List()
		reply.Unread = append(reply.Unread, Unread{listed.Path, listed.Problem})
	}
	for _, path := range batch.Packed(paths...) {
		reply.Unread = append(reply.Unread, Unread{path, "if this archive holds replays, unpack it first"})
	}
	return reply, nil
}

func headerOf(copies batch.Copies, info report.Info, path string) Header {
	h := Header{
		Key: fmt.Sprint(info.Game, "-", info.MatchID), Stamp: stampOf(copies),
		Game: info.Game, Map: info.Map, Type: info.MatchType, Path: path,
	}
	for _, s := range copies.Sources {
		h.Files = append(h.Files, s.Files...)
	}
	if !info.StartedAt.IsZero() {
		h.Date = info.StartedAt.Format("2006-01-02T15:04")
	}
	return h
}

func stampOf(copies batch.Copies) string {
	var stamp strings.Builder
	for _, s := range copies.Sources {
		fmt.Fprintf(&stamp, "%q %d\n", s.Files, s.Size)
	}
	return stamp.String()
}

// copiesOf returns the recordings of the match that a request is about.
func (d *Decoder) copiesOf(ctx context.Context, q Request) (batch.Copies, error) {
	if _, known := d.matches[q.Key]; !known {
		if _, err := d.find(ctx, q.Paths); err != nil {
			return batch.Copies{}, err
		}
	}
	copies, known := d.matches[q.Key]
	if !known {
		return copies, errors.New("its files can no longer be read; if they have changed or moved, add them again")
	}
	return copies, nil
}
