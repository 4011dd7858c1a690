package siege

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/debrief-go/debrief/replay/internal/pass"
	"github.com/debrief-go/debrief/replay/match"
	"github.com/debrief-go/debrief/replay/siege/internal/files"
	"github.com/debrief-go/debrief/replay/siege/internal/round"
	"github.com/debrief-go/debrief/replay/siege/names"
	"github.com/debrief-go/debrief/replay/siege/rec"
)

// status is what became of a file.
type status string

const (
	whole      status = "whole"
	lossy      status = "lost_messages"
	damaged    status = "damaged"
	headerOnly status = "header_only"

	repeated   status = "repeated"
	unreadable        = status(files.Unreadable)
	stray             = status(files.Stray)
)

// formatVersion numbers the layout of an export. Adding to it is no new version.
const formatVersion = 1

// manifest is manifest.json.
type manifest struct {
	FormatVersion int             `json:"format_version"`
	Game          match.Game      `json:"game"`
	MatchID       string          `json:"match_id"`
	Build         string          `json:"build"`
	Map           string          `json:"map"`
	Complete      bool            `json:"complete"`
	Counters      counters        `json:"counters"`
	Rounds        []roundManifest `json:"rounds"`
	MissingRounds []int           `json:"missing_rounds"`
	SkippedFiles  []skippedFile   `json:"skipped_files"`
	Warnings      []string        `json:"warnings"`

	Thinning *pass.Thinning `json:"thinning,omitempty"`
}

type counters struct {
	Records int64 `json:"records"`
	round.Counts
	// The channels that have no reader, or that nothing asked for.
	UndecodedRecords int64 `json:"undecoded_records"`
	UndecodedBytes   int64 `json:"undecoded_bytes"`
}

type roundManifest struct {
	Round        int         `json:"round"`
	File         string      `json:"file"`
	Status       status      `json:"status"`
	Error        string      `json:"error,omitempty"`
	LostChannels []string    `json:"lost_channels,omitempty"`
	Size         int64       `json:"size"`
	Inflated     int64       `json:"inflated"`
	Format       int         `json:"container_format"`
	Frames       int         `json:"frames"`
	Counters     counters    `json:"counters"`
	Header       [][2]string `json:"header"`

	won    bool
	file   *files.File
	damage *rec.Error
}

type skippedFile struct {
	File   string `json:"file"`
	Status status `json:"status"`
	Reason string `json:"reason"`
}

func (c *counters) add(o counters) {
	c.Records += o.Records
	c.Operations += o.Operations
	c.Messages += o.Messages
	c.AddEntries(o.Entries)
	c.Partial += o.Partial
	c.Unfit += o.Unfit
	c.Lost += o.Lost
	c.UndecodedRecords += o.UndecodedRecords
	c.UndecodedBytes += o.UndecodedBytes
}

func (d *decoded) manifest() roundManifest {
	m := roundManifest{
		Round: d.file.Number(), File: d.file.Name(), Status: whole, Size: d.file.Size, Inflated: d.Contents.Inflated,
		Format: d.Header.Format, Frames: len(d.Contents.Times), Counters: counters{Counts: d.Counts},
		file: d.file, damage: d.damage, won: d.Winner != round.Nobody,
	}
	for _, p := range d.Header.Pairs {
		m.Header = append(m.Header, [2]string{p.Key, p.Value})
	}
	for _, c := range d.Contents.Channels {
		m.Counters.Records += c.Records
		if !c.Whole {
			m.LostChannels = append(m.LostChannels, c.Name.String())
		}
		if !d.Decodes(c.Name) {
			m.Counters.UndecodedRecords += c.Records
			m.Counters.UndecodedBytes += c.Snapshot + c.Bytes
		}
	}
	switch {
	case d.HeaderOnly:
		m.Status, m.Error = headerOnly, d.damage.Err.Error()
	case d.damage != nil:
		m.Status, m.Error = damaged, d.damage.Error()
	case d.Counts.Lost > 0:
		m.Status = lossy
	}
	return m
}

// saved says how much of a damaged round precedes the damage.
func (m *roundManifest) saved() string {
	text := fmt.Sprintf("the header and %d records", m.Counters.Records)
	unread := func(name string) bool { return !round.HasReader(names.Parse(name)) }
	lost := slices.DeleteFunc(slices.Clone(m.LostChannels), unread)
	if len(lost) > 0 {
		text += " (cut or lost: " + strings.Join(lost, ", ") + ")"
	}
	return text
}

// skippedFiles lists the files that no round was read from.
func (r *Replay) skippedFiles(used func(round int) *files.File) []skippedFile {
	list := []skippedFile{}
	for i, recordings := range r.files.Rounds {
		for _, f := range recordings {
			if f != used(i) {
				reason := fmt.Sprintf("round %d is read from %s", f.Number(), used(i).Name())
				list = append(list, skippedFile{f.Name(), repeated, reason})
			}
		}
	}
	for _, f := range r.files.Skipped {
		cause := f.Err
		if at, ok := errors.AsType[*rec.Error](cause); ok && at.Offset == 0 {
			cause = at.Err
		}
		list = append(list, skippedFile{f.Name(), status(f.Status), cause.Error()})
	}
	slices.SortStableFunc(list, func(a, b skippedFile) int { return cmp.Compare(a.File, b.File) })
	return list
}
