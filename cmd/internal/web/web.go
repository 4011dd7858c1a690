// Package web is the decoder behind debrief.html, the page on which replays are dropped.
//
// The folder page has that page's markup, style and scripts. It runs the program in
// the folder wasm in a worker, and shows it the dropped files as a file system. So
// folders, zips, copies and names are read here by the code that reads them on a disk,
// and all of this package also runs, and is tested, outside a browser.
// Package tools/internal/webpage makes one file of the parts.
//
// The page sends a [Request] and gets a [Reply], one at a time. It cancels by ending
// the worker, so a request stands alone: what a [Decoder] remembers only spares work.
// page/types.js describes both messages for the scripts.
package web

import (
	"context"
	"encoding/json"
	"fmt"

	"github.com/debrief-go/debrief/replay/batch"
	"github.com/debrief-go/debrief/replay/match"
	"github.com/debrief-go/debrief/replay/roster"
	"github.com/debrief-go/debrief/transform"
)

// Request is a job for the decoder.
type Request struct {
	// Do is one of:
	//
	//	find    list the matches in Paths, by their headers
	//	read    decode the match Key, and write its page and its scoreboard
	//	tables  write its Table, or without one a zip of its tables
	//	name    give Names to the Lineups
	Do      string   `json:"do"`
	Paths   []string `json:"paths"` // all files and folders that were dropped
	Names   string   `json:"names"` // a file or folder for [roster.Load], if any
	Key     string   `json:"key"`
	Table   string   `json:"table"`
	Lineups []Lineup `json:"lineups"`
}

// Reply is the outcome of a request. Each kind of request fills its own fields.
type Reply struct {
	Error string `json:"error,omitempty"`

	Matches []Header `json:"matches,omitempty"`
	Unread  []Unread `json:"unread,omitempty"`

	Reading *Reading `json:"reading,omitempty"`

	Namings []Naming `json:"namings,omitempty"` // of each lineup
}

// Host is what the decoder may ask of the page during a request.
type Host interface {
	// Progress says which share of "decoding" or "solving" is done.
	Progress(doing string, share float64)
	// Append adds to a file that goes with the reply. The data is borrowed.
	Append(file string, data []byte)
}

// Decoder answers requests. The zero value is ready to use.
type Decoder struct {
	matches map[string]batch.Copies // by key
	solved  []transform.Build
	recent  []decoded // the latest first
}

// Answer takes a [Request] and returns a [Reply], both as JSON.
func (d *Decoder) Answer(ctx context.Context, request []byte, host Host) []byte {
	reply, err := d.answer(ctx, request, host)
	if err != nil {
		reply = Reply{Error: err.Error()}
	}
	text, _ := json.Marshal(reply) // it has only strings and integers
	return text
}

func (d *Decoder) answer(ctx context.Context, request []byte, host Host) (Reply, error) {
	var q Request
	err := json.Unmarshal(request, &q)
	var names *roster.Roster
	if err == nil && q.Names != "" {
		names, err = roster.Load(q.Names)
	}
	if err != nil {
		return Reply{}, err
	}
	switch q.Do {
	case "find":
		return d.find(ctx, q.Paths)
	case "read":
		return d.read(ctx, q, names, host)
	case "tables":
		return Reply{}, d.tables(ctx, q, names, host)
	case "name":
		var reply Reply
		for _, l := range q.Lineups {
			reply.Namings = append(reply.Namings, l.name(new(match.Match), names))
		}
		return reply, nil
	}
	return Reply{}, fmt.Errorf("no such request: %q", q.Do)
}

// hostFile is one of the files that go with a reply.
type hostFile struct {
	host Host
	name string
}

func (f hostFile) Write(data []byte) (int, error) {
	f.host.Append(f.name, data)
	return len(data), nil
}
