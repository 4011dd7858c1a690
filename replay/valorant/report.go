package valorant

import (
	"fmt"
	"slices"

	"github.com/debrief-go/debrief/replay/report"
	"github.com/debrief-go/debrief/replay/valorant/internal/pipeline"
)

func (p *run) report() *report.Report {
	m := p.main
	rep := &report.Report{
		Verdict: report.Pass, Complete: p.contents.damage == nil, Lost: m.Lost(),
		Typed: m.Values.TypedRows, Typeable: m.Values.TypeableRows, Lines: p.lines(),
		Unread: p.skippedChunks > 0,
	}
	rep.Extent.Rest = p.readMs()
	if p.file.Info.Live {
		rep.Complete = false
		rep.Warnings = append(rep.Warnings, "unfinished: the header says that the game was still recording")
	}
	account(rep, m, "")
	if p.checkpoints != nil {
		account(rep, p.checkpoints, "checkpoints: ")
	}
	switch {
	case p.contents.damage == nil && scored(m) == 0:
		rep.Verdict = report.Empty
	case !rep.Complete:
		rep.Verdict = report.Fail
	}
	return rep
}

// readMs returns how much time was read. A frame that claims to lie well past the
// end of a finished recording is corrupt, and is not believed.
func (p *run) readMs() int64 {
	const slackMs = 1000
	read, length := int64(p.main.LastMs), int64(p.file.Info.LengthMs)
	if !p.file.Info.Live && length > 0 && read > length+slackMs {
		return length
	}
	return read
}

// account adds what one stream lost to the report.
func account(rep *report.Report, res *pipeline.Result, prefix string) {
	for _, d := range res.Diagnostics {
		rep.Diagnostics = append(rep.Diagnostics, prefix+d)
	}
	rep.Complete = rep.Complete && res.Clean()
	for _, loss := range []struct {
		n    int64
		what string
	}{
		{res.Lost(), "content blocks could not be read to their end"},
		{res.Net.Faults - res.Net.MalformedBlocks + res.Net.UnfinishedPartials, "packets or bunches were given up"},
		{res.MovementErrors, "faults in movement calls left their later moves as raw bits in fields"},
		{res.TrailingBytes, "bytes after the data of chunks were not read"},
	} {
		if loss.n > 0 {
			rep.Warnings = append(rep.Warnings, fmt.Sprintf("%s%d %s", prefix, loss.n, loss.what))
		}
	}
}

// scored returns how many blocks had a payload to pass or fail.
func scored(res *pipeline.Result) int64 { return res.Net.PropertyBlocks + res.Net.CallBlocks }

func line(label string, n int64) report.Line { return report.Line{Label: label, Value: fmt.Sprint(n)} }

func linef(label, format string, args ...any) report.Line {
	return report.Line{Label: label, Value: fmt.Sprintf(format, args...)}
}

func blobLine(label string, res *pipeline.Result) report.Line {
	return linef(label, "%d decoded / %d failed", res.Values.StructBlobs, res.Values.StructBlobsFailed)
}

// lines have vrfkit's labels, which scripts match: those of its validate if
// nothing is written, and otherwise those of its export.
func (p *run) lines() []report.Line {
	m, v := p.main, &p.main.Values
	var lines []report.Line
	if len(p.request.Tables) == 0 {
		lines = []report.Line{
			{Label: "Branch", Value: p.file.Header.Branch},
			line("Total content blocks", m.Net.Blocks), line("Malformed framing", m.Net.MalformedBlocks),
			line("Fields emitted", m.Properties), line("RPCs emitted", m.Calls),
			line("Skipped bits", m.Net.SkippedBits+m.SkippedBits), line("Movement rows", m.Moves),
		}
		if n := scored(m); n > 0 {
			passed := max(n-m.Lost(), 0)
			lines = append(lines,
				linef("ORACLE PASS RATE", "%.6f%% (%d / %d blocks passed)", 100*float64(passed)/float64(n), passed, n))
		}
	} else {
		lines = []report.Line{
			line("Chunks", m.Chunks), line("Packets", m.Net.Packets), line("Export groups", int64(len(m.Groups))),
			line("Content blocks", m.Net.Blocks), line("RepLayout blocks", m.Net.PropertyBlocks),
			line("ClassNetCache", m.Net.CallBlocks),
			line("Fields", m.Properties), line("RPCs", m.Calls), line("Actor opens", m.Net.Opens),
			line("Actor closes", m.Net.Closes),
			line("Bunches", m.Net.Bunches), line("Malformed pkts", m.Net.MalformedPackets),
			line("Skipped bits", m.Net.SkippedBits+m.SkippedBits),
			line("Movement rows", m.Moves), line("NetGUID rows", m.Objects), line("Event rows", p.eventCounts.rows),
			blobLine("Struct blobs", m),
			line("Decoded OK", v.DecodedOK), line("Decode errors", v.DecodedErr), line("Raw/Skip", v.RawOrSkip),
			line("Not in table", v.NotInTable), line("No field name", v.NoFieldName),
			line("Rows offered", v.DecodedOK+v.DecodedErr+v.RawOrSkip+v.NotInTable+v.NoFieldName),
			line("Effect blobs", v.EffectBlobs),
		}
	}
	lines = append(lines, line("Inferred call blocks", m.InferredCalls), line("Unresolved call blocks", m.Unresolved))
	if m.SkippedBlocks+m.SkippedRecords > 0 { // a share of typed rows would say nothing
		lines = append(lines, line("Blocks not needed", m.SkippedBlocks), line("Records not needed", m.SkippedRecords))
	} else if v.TypeableRows > 0 {
		lines = append(lines, linef("Typed share", "%.2f%% (%d / %d rows)",
			100*float64(v.TypedRows)/float64(v.TypeableRows), v.TypedRows, v.TypeableRows))
	}
	if c := p.checkpoints; c != nil {
		lines = slices.Concat(lines, []report.Line{
			line("Checkpoints", c.Chunks), line("GUID entries", c.TableObjects), line("Group records", c.TableGroups),
			line("Exported fields", c.TableSlots), line("Frames", c.Frames), line("Frame packets", c.Net.Packets),
			line("Checkpoint rows", c.Rows), blobLine("Checkpoint blobs", c),
		})
	}
	return lines
}
