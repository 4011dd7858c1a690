package main

import (
	"bytes"
	"encoding/json"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/debrief-go/debrief/cmd/internal/cli"
	"github.com/debrief-go/debrief/cmd/internal/fixture"
	"github.com/debrief-go/debrief/container"
)

const (
	sample = "../../examples/replays/sample.vrf"
	asMain = "DEBRIEF_TEST_AS_MAIN"
)

// standIns are the other programs that a copy of the test binary can be, by its name. Each returns its status.
var standIns = map[string]func() int{}

// TestMain lets the test binary stand in for the program.
func TestMain(m *testing.M) {
	if standIn := standIns[strings.TrimSuffix(filepath.Base(os.Args[0]), ".exe")]; standIn != nil {
		os.Exit(standIn())
	}
	if os.Getenv(asMain) != "" {
		main()
	}
	m.Run()
}

func program(t *testing.T, args ...string) *exec.Cmd {
	c := exec.CommandContext(t.Context(), os.Args[0], args...)
	c.Env = append(os.Environ(), asMain+"=1")
	return c
}

type outcome struct {
	status         int
	stdout, stderr string
}

func debrief(t *testing.T, args ...string) outcome {
	t.Helper()
	var stdout, stderr bytes.Buffer
	args = append(args, "--builds="+filepath.Join(t.TempDir(), "none.json"))
	status := cli.Main(t.Context(), "v1.2.3", args, &stdout, &stderr)
	return outcome{status, stdout.String(), stderr.String()}
}

func succeed(t *testing.T, args ...string) outcome {
	t.Helper()
	o := debrief(t, args...)
	if o.status != 0 {
		t.Fatalf("%q: %+v", args, o)
	}
	return o
}

func read(t *testing.T, path ...string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func write(t *testing.T, dir, name string, data []byte) string {
	t.Helper()
	path := filepath.Join(dir, name)
	err := os.MkdirAll(filepath.Dir(path), 0o777)
	if err == nil {
		err = os.WriteFile(path, data, 0o666)
	}
	if err != nil {
		t.Fatal(err)
	}
	return path
}

var elapsed = regexp.MustCompile(`"elapsed_ms": *\d+`)

// contents returns all that is under dir, without the one figure that may vary.
func contents(t *testing.T, dir string) map[string]string {
	t.Helper()
	files := make(map[string]string)
	err := fs.WalkDir(os.DirFS(dir), ".", func(path string, d fs.DirEntry, err error) error {
		switch {
		case err != nil || path == ".":
		case d.IsDir():
			files[path] = ""
		case path == "manifest.json":
			files[path] = elapsed.ReplaceAllString(string(read(t, dir, path)), "")
		default:
			files[path] = string(read(t, dir, path))
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func names(files map[string]string) string { return strings.Join(slices.Sorted(maps.Keys(files)), " ") }

func parse[T any](t *testing.T, text []byte) (v T) {
	t.Helper()
	if err := json.Unmarshal(text, &v); err != nil {
		t.Fatalf("%v in %.200s", err, text)
	}
	return v
}

func hasLines(t *testing.T, text string, want ...string) {
	t.Helper()
	text = "\n" + regexp.MustCompile(" +").ReplaceAllString(text, " ")
	for _, line := range want {
		if !strings.Contains(text, "\n"+line+"\n") {
			t.Errorf("no line %q in:%s", line, text)
		}
	}
}

func TestHelpVersionCompletion(t *testing.T) {
	for args, want := range map[string]string{"--help": "validate", "help export": "--checkpoints", "--version": "v1.2.3", "completion bash": "__debrief"} {
		if o := succeed(t, strings.Fields(args)...); !strings.Contains(o.stdout, want) {
			t.Errorf("%s: no %q in %+v", args, want, o)
		}
	}
}

func encrypted(t *testing.T, data []byte) []byte {
	file, err := container.NewReader(bytes.NewReader(data), int64(len(data)), container.Options{})
	if err != nil {
		t.Fatal(err)
	}
	for header, err := range file.Chunks() {
		if err != nil {
			t.Fatal(err)
		}
		// The info ends with the flag and the length of the key.
		return slices.Concat(data[:header.Offset-8], []byte{1, 0, 0, 0, 1, 0, 0, 0, 42}, data[header.Offset:])
	}
	return nil
}

func TestBadInputGetsOneLine(t *testing.T) {
	dir, data := t.TempDir(), read(t, sample)
	unknown := write(t, dir, "new.vrf", bytes.Replace(data, []byte("release-13.01"), []byte("release-77.01"), 1))
	locked := write(t, dir, "locked.vrf", encrypted(t, data))
	for path, cause := range map[string]string{
		write(t, dir, "empty.vrf", nil):                            "empty",
		write(t, dir, "a é.vrf", []byte("GIF89a, and not a game")): "not a VALORANT or Rainbow Six Siege replay",
		write(t, dir, "cut.vrf", data[:300]):                       "cut short",
		t.TempDir():                                                "folder",
		filepath.Join(dir, "absent.vrf"):                           "",
		locked:                                                     "encrypted",
		unknown:                                                    `unknown build "++Ares-Core+release-77.01"; ` + "`debrief solve`",
	} {
		out := filepath.Join(dir, "out")
		for _, args := range [][]string{{"export", path, "--out", out}, {"validate", path}, {"json", path}} {
			o := debrief(t, args...)
			if o.status != 1 || o.stdout != "" || strings.Count(o.stderr, "\n") != 1 || !strings.HasPrefix(o.stderr, "error: "+path+": ") || !strings.Contains(o.stderr, cause) {
				t.Errorf("%q: %+v, want %q", args, o, cause)
			}
		}
		if _, err := os.Stat(out); err == nil {
			t.Fatalf("%s left a folder behind", path)
		}
	}
	hasLines(t, succeed(t, "inspect", unknown).stdout, "Branch: ++Ares-Core+release-77.01", "Decodable: false")
	hasLines(t, succeed(t, "inspect", locked).stdout, "Encrypted: true")
}

func TestBadArguments(t *testing.T) {
	dir := t.TempDir()
	inFile := filepath.Join(write(t, dir, "file", nil), "out")
	for want, args := range map[string][]string{
		"--out":           {"export", sample},
		"usage":           {"export", "--out", dir},
		"repeated":        {"export", sample, "--out", dir, "--out", dir},
		"unknown flag":    {"validate", sample, "--fast"},
		"unknown command": {"exprot"},
		`"kils"`:          {"export", sample, "--out", dir, "--tables", "kils"},
		"--checkpoints":   {"export", sample, "--out", dir, "--tables", "checkpoint_fields"},
		"xml":             {"export", sample, "--out", dir, "--format", "xml"},
		inFile:            {"export", sample, "--out", inFile},
	} {
		if o := debrief(t, args...); o.status != 1 || !strings.HasPrefix(o.stderr, "error: ") || strings.Count(o.stderr, "\n") != 1 || !strings.Contains(o.stderr, want) {
			t.Errorf("%q: %+v, want %q", args, o, want)
		}
	}
	if got := names(contents(t, dir)); got != "file" {
		t.Errorf("the folder holds %s", got)
	}
}

func TestValidate(t *testing.T) {
	path := fixture.RealValorant(t, "12.10-sage")
	hasLines(t, succeed(t, "validate", path, "--checks").stdout, "Branch: ++Ares-Core+release-12.10", "Total content blocks: 13680", "Malformed framing: 0",
		"Fields emitted: 7928", "RPCs emitted: 9721", "Skipped bits: 0", "ORACLE PASS RATE: 100.000000% (13680 / 13680 blocks passed)", "Verdict: pass")
	hasLines(t, succeed(t, "validate", fixture.RealValorant(t, "12.08-ascent"), "--checkpoints").stdout, "Total content blocks: 15551", "Verdict: pass")

	// Under another build's transform the framing holds and the payloads break.
	wrong := write(t, t.TempDir(), "wrong.vrf", bytes.Replace(read(t, path), []byte("release-12.10"), []byte("release-12.11"), 1))
	o := debrief(t, "validate", wrong, "--json", "--diagnostics")
	v := parse[struct {
		Verdict     string
		Lost        int
		Diagnostics []string
	}](t, []byte(o.stdout))
	if o.status != 1 || v.Verdict != "fail" || v.Lost < 5000 || len(v.Diagnostics) < v.Lost {
		t.Errorf("status %d, verdict %s, %d lost, %d diagnostics", o.status, v.Verdict, v.Lost, len(v.Diagnostics))
	}
	out := t.TempDir()
	if o := succeed(t, "export", wrong, "--out", out); !strings.HasPrefix(o.stderr, "warning: ") || complete(t, out) {
		t.Errorf("lost blocks give no warning, or a complete export: %.200s", o.stderr)
	}
}

func TestValidateCorpus(t *testing.T) {
	dir, data := t.TempDir(), read(t, fixture.RealValorant(t, "13.00-cypher"))
	write(t, dir, "Démos/old ones/A.VRF", data)
	write(t, dir, "b.vrf", read(t, fixture.RealValorant(t, "12.10-sage")))
	write(t, dir, "notes.txt", []byte("gg"))
	hasLines(t, succeed(t, "validate", dir, "--checks").stdout, "Replays: 2 (2 passed, 0 failed, 0 empty)", "Lost blocks: 0",
		"Build: ++Ares-Core+release-12.10 (1)", "Build: ++Ares-Core+release-13.00 (1)", "Failed checks: 0")
	cut := write(t, dir, "cut.vrf", data[:len(data)/2])
	o := debrief(t, "validate", dir)
	if hasLines(t, o.stdout, cut+": fail", "Replays: 3 (2 passed, 1 failed, 0 empty)"); o.status != 1 {
		t.Errorf("status %d", o.status)
	}
}

func TestFields(t *testing.T) {
	path := fixture.RealValorant(t, "12.10-sage")
	type field struct {
		Field_name, Value_type, Column string
		Rows                           int
	}
	if got := parse[[]field](t, []byte(succeed(t, "fields", path, "bombplayerstate*.PING", "--json").stdout)); !slices.Contains(got, field{"Ping", got[0].Value_type, "value_i64", 87}) || got[0].Value_type == "" {
		t.Errorf("%+v", got)
	}
	rows := 0
	for _, f := range parse[[]field](t, []byte(succeed(t, "fields", path, "--json").stdout)) {
		rows += f.Rows
	}
	if text := succeed(t, "fields", path, "RoundResults[").stdout; rows != 18987 || !strings.Contains(text, "RoundResults[*].RoundResult ") || !strings.Contains(text, "surrendered") {
		t.Errorf("%d rows in all, and:\n%s", rows, text)
	}
}
