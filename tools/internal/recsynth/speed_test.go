package recsynth_test

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/klauspost/compress/zstd"

	"github.com/debrief-go/debrief/replay/report"
	"github.com/debrief-go/debrief/replay/siege"
	"github.com/debrief-go/debrief/replay/siege/rec"
	"github.com/debrief-go/debrief/tools/internal/recsynth"
	sm "github.com/debrief-go/debrief/tools/internal/siegematch"
)

// BenchmarkAgainstInflating tells how far decoding a round, every channel of it, is from
// the least that any reader must do: inflating its blocks. Both use one core and take turns.
// The ratio is of the quickest turn of each, which other work on the machine disturbs least.
func BenchmarkAgainstInflating(b *testing.B) {
	b.Run("synthetic", func(b *testing.B) {
		script, options := recsynth.FullRound(recsynth.SampleSeed, 1)
		againstInflating(b, encode(b, sm.Play(script), 0, options))
	})
	b.Run("real", func(b *testing.B) {
		paths, _ := filepath.Glob("../../../../shared/fixtures/siege/rounds/*/*.rec") // the pattern is valid
		if len(paths) == 0 {
			b.Skip("the real replays in ../shared are absent")
		}
		for _, path := range paths {
			data, err := os.ReadFile(path)
			if err != nil {
				b.Fatal(err)
			}
			b.Run(fmt.Sprintf("%dkB", len(data)/1000), func(b *testing.B) { againstInflating(b, data) })
		}
	})
}

func againstInflating(b *testing.B, data []byte) {
	inflate := inflater(b, data)
	decode := func() {
		r, err := siege.NewReader(bytes.NewReader(data), int64(len(data)), siege.Options{Jobs: 1})
		if err == nil {
			_, err = r.Run(b.Context(), report.Request{})
		}
		if err != nil {
			b.Fatal(err)
		}
	}
	inflating, decoding := time.Hour, time.Hour
	for b.Loop() {
		inflating, decoding = min(inflating, timed(inflate)), min(decoding, timed(decode))
	}
	b.ReportMetric(0, "ns/op") // which would be the sum of the two
	b.ReportMetric(1000*inflating.Seconds(), "ms-inflating")
	b.ReportMetric(1000*decoding.Seconds(), "ms-decoding")
	b.ReportMetric(decoding.Seconds()/inflating.Seconds(), "ratio")
}

// inflater returns a function that inflates every block of a round into one buffer.
func inflater(b *testing.B, data []byte) func() {
	r, err := rec.NewReader(bytes.NewReader(data), int64(len(data)), rec.Options{})
	if err != nil {
		b.Fatal(err)
	}
	contents, err := r.Walk(b.Context(), func(*rec.Record) error { return nil })
	if err != nil {
		b.Fatal(err)
	}
	d, err := zstd.NewReader(nil, zstd.WithDecoderConcurrency(1))
	if err != nil {
		b.Fatal(err)
	}
	b.Cleanup(d.Close)
	room := make([]byte, 0, 2*contents.Inflated) // with room to spare, zstd takes its quickest path
	return func() {
		for _, block := range contents.Blocks {
			if _, err := d.DecodeAll(data[block.Offset:][:block.Packed], room); err != nil {
				b.Fatal(err)
			}
		}
	}
}

func timed(f func()) time.Duration {
	start := time.Now()
	f()
	return time.Since(start)
}
