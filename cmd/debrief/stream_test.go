package main

import (
	"strings"
	"testing"

	"github.com/apache/arrow-go/v18/arrow/ipc"

	"github.com/debrief-go/debrief/cmd/internal/fixture"
)

// streamedRows counts the rows of an Arrow IPC stream.
func streamedRows(stream string) (rows int, err error) {
	r, err := ipc.NewReader(strings.NewReader(stream))
	if err != nil {
		return 0, err
	}
	defer r.Release()
	for r.Next() {
		rows += int(r.RecordBatch().NumRows())
	}
	return rows, r.Err()
}

func TestStreamIsTheTablesFile(t *testing.T) {
	match := fixture.Siege()
	t.Chdir(t.TempDir())
	var lines int
	for _, format := range []string{"parquet", "csv", "ndjson"} {
		dir := t.TempDir()
		succeed(t, "export", match, "--tables", "kills", "--format", format, "--out", dir)
		o := succeed(t, "export", match, "--tables", "kills", "--format", format, "--out", "-")
		if o.stdout != string(read(t, dir, "kills."+format)) || o.stderr != "" {
			t.Errorf("%s: got %.300q and %q", format, o.stdout, o.stderr)
		}
		lines = strings.Count(o.stdout, "\n")
	}
	o := succeed(t, "export", match, "--tables", "kills", "--format", "arrow", "-o", "-")
	if rows, err := streamedRows(o.stdout); err != nil || rows != lines || rows == 0 {
		t.Errorf("got %d rows of %d: %v", rows, lines, err)
	}
	if left := names(contents(t, ".")); left != "" {
		t.Errorf("a stream made %s", left)
	}
}

func TestStreamTakesOneTable(t *testing.T) {
	for _, args := range []string{"", "--tables kills,rounds", "--tables match", "--tables fields --checkpoints"} {
		o := debrief(t, append([]string{"export", sample, "--out", "-"}, strings.Fields(args)...)...)
		if o.status != 1 || o.stdout != "" || !strings.Contains(o.stderr, "--out - takes one table") {
			t.Errorf("%s: got %+v", args, o)
		}
		if strings.Contains(o.stderr, "--checkpoints") != strings.Contains(args, "--checkpoints") {
			t.Errorf("%s: the cause is wrong: %s", args, o.stderr)
		}
	}
}

func TestStreamOfADamagedReplay(t *testing.T) {
	data := read(t, sample)
	cut := write(t, t.TempDir(), "cut.vrf", data[:len(data)*3/4])
	for table, long := range map[string]bool{"players": false, "fields": true} {
		args := []string{"export", cut, "--out", "-", "--format", "arrow", "--tables", table}
		o := debrief(t, args...)
		_, err := streamedRows(o.stdout)
		if o.status != 1 || !strings.Contains(o.stderr, "--salvage") || err == nil || (o.stdout != "") != long {
			t.Errorf("%s: status %d, %d bytes, %q; its reader says %v", table, o.status, len(o.stdout), o.stderr, err)
		}
		o = succeed(t, append(args, "--salvage")...)
		if rows, err := streamedRows(o.stdout); err != nil || rows == 0 || !strings.Contains(o.stderr, "damaged") {
			t.Errorf("%s, salvaged: %d rows, %v, %q", table, rows, err, o.stderr)
		}
	}
}
