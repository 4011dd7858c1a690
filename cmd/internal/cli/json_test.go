package cli

import (
	"bytes"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/debrief-go/debrief/cmd/internal/fixture"
	"github.com/debrief-go/debrief/replay"
)

func TestJSONIsTheSameFromTwoPasses(t *testing.T) {
	whole, err := os.ReadFile(fixture.Valorant())
	if err != nil {
		t.Fatal(err)
	}
	cut := filepath.Join(t.TempDir(), "cut.vrf")
	if err := os.WriteFile(cut, whole[:len(whole)*3/4], 0o666); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		path, tables string
		rate         rate
	}{
		{fixture.Valorant(), "match", 0},
		{cut, "positions,kills", 2},
		{fixture.Siege(), "match", 1},
	} {
		write := func(twoPasses bool) string {
			var out bytes.Buffer
			a := newApp(t.Context(), "", &out, io.Discard)
			a.tradeWindow, a.salvage, a.rate = time.Second, true, c.rate
			err := a.with(c.path, func(r *replay.Replay) error {
				return a.writeMatchJSON(t.Context(), r, c.tables, false, twoPasses)
			})
			if err != nil || a.stdout.Flush() != nil {
				t.Fatalf("%v: %v", c, err)
			}
			return out.String()
		}
		if want := write(false); !strings.Contains(want, `"positions":[{`) || write(true) != want {
			t.Errorf("%v: there are no positions, or two passes write other bytes", c)
		}
	}
}
