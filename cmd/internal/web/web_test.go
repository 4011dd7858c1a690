package web

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/debrief-go/debrief/cmd/internal/cli"
	"github.com/debrief-go/debrief/cmd/internal/fixture"
)

// recorder is a host that keeps what it is given.
type recorder struct {
	files  map[string][]byte
	shares map[string][]float64
}

func (r recorder) Append(file string, data []byte) { r.files[file] = append(r.files[file], data...) }
func (r recorder) Progress(doing string, share float64) {
	r.shares[doing] = append(r.shares[doing], share)
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func ask(t testing.TB, d *Decoder, q Request) (reply Reply, got recorder) {
	t.Helper()
	got = recorder{map[string][]byte{}, map[string][]float64{}}
	if err := json.Unmarshal(d.Answer(t.Context(), must(json.Marshal(q)), got), &reply); err != nil {
		t.Fatal(err)
	}
	return reply, got
}

// about returns the request to read the only match in paths.
func about(t *testing.T, paths ...string) Request {
	t.Helper()
	found, _ := ask(t, new(Decoder), Request{Do: "find", Paths: paths})
	if len(found.Matches) != 1 {
		t.Fatalf("found %+v", found)
	}
	return Request{Do: "read", Paths: paths, Key: found.Matches[0].Key}
}

func program(t *testing.T, args ...string) []byte {
	t.Helper()
	var stdout, stderr bytes.Buffer
	if !slices.Contains(args, "--names") {
		args = append(args, "--names", "none")
	}
	if status := cli.Main(t.Context(), "", args, &stdout, &stderr); status != 0 {
		t.Fatalf("%v: status %d: %s", args, status, &stderr)
	}
	return stdout.Bytes()
}

func write(t testing.TB, dir, name string, data []byte) string {
	path := filepath.Join(dir, filepath.FromSlash(name))
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, data, 0o666); err != nil {
		t.Fatal(err)
	}
	return path
}

// sameAsProgram compares the files of a reading with what the commands write for args.
func sameAsProgram(t *testing.T, got recorder, args ...string) {
	t.Helper()
	for file, command := range map[string][]string{"page": {"view", "--out", "-"}, "scoreboard": {"stats", "--csv"}} {
		if want := program(t, append(command, args...)...); !bytes.Equal(got.files[file], want) {
			t.Errorf("the %s has %d bytes, which are not the program's %d", file, len(got.files[file]), len(want))
		}
	}
}

func TestFilesAreThePrograms(t *testing.T) {
	for name, find := range map[string]func(*testing.T) string{
		"VALORANT":      func(*testing.T) string { return fixture.Valorant() },
		"Siege":         func(*testing.T) string { return fixture.Siege() },
		"real VALORANT": func(t *testing.T) string { return fixture.RealValorant(t, "13.00-cypher") },
		"real Siege":    func(t *testing.T) string { return fixture.RealSiege(t, "rounds/*11-46-24*") },
	} {
		t.Run(name, func(t *testing.T) {
			path, dir := find(t), t.TempDir()
			q := about(t, path)
			reply, got := ask(t, new(Decoder), q) // as after a cancel, it has not seen the files
			sameAsProgram(t, got, path)
			if shares := got.shares["decoding"]; len(shares) == 0 || !slices.IsSorted(shares) {
				t.Errorf("not one pass: %v", shares)
			}

			program(t, "export", path, "--out", dir, "--tables", "match", "--format", "csv")
			q.Do = "tables"
			_, got = ask(t, new(Decoder), q)
			archive := must(zip.NewReader(bytes.NewReader(got.files["tables"]), int64(len(got.files["tables"]))))
			if written := must(filepath.Glob(filepath.Join(dir, "*.csv"))); len(written) != len(reply.Reading.Tables) {
				t.Errorf("%d tables are offered, of %d", len(reply.Reading.Tables), len(written))
			}
			for _, offered := range reply.Reading.Tables {
				text, _ := fs.ReadFile(archive, offered.Name+".csv")
				if !offered.Zipped || offered.Name == "kills" {
					q.Table = offered.Name
					_, got = ask(t, new(Decoder), q)
					text = got.files["tables"]
				}
				if !bytes.Equal(text, must(os.ReadFile(filepath.Join(dir, offered.Name+".csv")))) {
					t.Errorf("%s.csv is not the program's", offered.Name)
				}
			}
		})
	}
}

func TestLaterNamesTakeNoPassAndCanBeTakenBack(t *testing.T) {
	var d Decoder
	q := about(t, fixture.Valorant())
	plain, first := ask(t, &d, q)
	text := "player_id,name,team\n"
	for _, p := range plain.Reading.Lineup.Players {
		if p.Team == "Red" {
			text += p.PlayerID + ",=1+1,Ours\n"
		}
	}
	q.Names = write(t, t.TempDir(), "names.csv", []byte(text))
	_, got := ask(t, &d, q)
	sameAsProgram(t, got, fixture.Valorant(), "--names", q.Names)
	if len(got.shares) > 0 || !bytes.Contains(got.files["scoreboard"], []byte(`"'=1+1"`)) {
		t.Errorf("progress %v, scoreboard %s", got.shares, got.files["scoreboard"])
	}
	listed, _ := ask(t, new(Decoder), Request{Do: "name", Names: q.Names, Lineups: []Lineup{plain.Reading.Lineup}})
	if n := listed.Namings[0]; n.Named != 5 || n.Teams[0].Name != "Ours" || n.Teams[1].Name != "Team Blue" {
		t.Errorf("in the list: %+v", n)
	}
	q.Names = ""
	if _, got = ask(t, &d, q); !bytes.Equal(got.files["page"], first.files["page"]) {
		t.Error("the names have stuck to the match")
	}
}

// The page suggests this to those who have no other way to the ids.
func TestAScoreboardServesAsNames(t *testing.T) {
	var d Decoder
	q := about(t, fixture.Valorant())
	_, got := ask(t, &d, q)
	q.Names = write(t, t.TempDir(), "filled.csv", bytes.Replace(got.files["scoreboard"], []byte(`,,"all"`), []byte(`,Ana,"all"`), 1))
	if reply, _ := ask(t, &d, q); reply.Error != "" || reply.Reading.Named != 1 {
		t.Errorf("%q, %+v", reply.Error, reply.Reading)
	}
}

func TestCutFilesAndCopies(t *testing.T) {
	dir, whole := t.TempDir(), must(os.ReadFile(fixture.Valorant()))
	half, stump := write(t, dir, "a.vrf", whole[:len(whole)/2]), write(t, dir, "b.vrf", whole[:len(whole)/100])
	var d Decoder
	reply, got := ask(t, &d, about(t, half))
	sameAsProgram(t, got, half, "--salvage")
	if r := reply.Reading; !strings.HasPrefix(r.Damage, "damaged at byte") || r.Saved == "" || r.Problem != "" {
		t.Errorf("half a file: %+v", r)
	}
	reply, got = ask(t, new(Decoder), about(t, stump))
	if r := reply.Reading; !strings.HasPrefix(r.Problem, "damaged at byte") || r.Damage != "" || len(got.files) > 0 {
		t.Errorf("nothing to salvage: %+v", r)
	}

	q := about(t, half, fixture.Valorant(), stump)
	ask(t, &d, Request{Do: "find", Paths: q.Paths})
	reply, got = ask(t, &d, q)
	sameAsProgram(t, got, fixture.Valorant())
	if r := reply.Reading; r.Copies != 2 || r.Damage != "" || r.Path != fixture.Valorant() {
		t.Errorf("among copies: %+v", r.Header)
	}
}

func TestWhatHoldsNoMatchIsExplained(t *testing.T) {
	dir := t.TempDir()
	write(t, dir, "empty.vrf", nil)
	write(t, dir, "notes.txt", []byte("a stray file"))
	write(t, dir, "more.rar", []byte("Rar!\x1a\x07\x00"))
	reply, _ := ask(t, new(Decoder), Request{Do: "find", Paths: []string{dir}})
	if u := reply.Unread; len(u) != 2 || !strings.HasSuffix(u[0].Problem, "is empty") || !strings.HasSuffix(u[1].Problem, "unpack it first") {
		t.Errorf("%+v", reply)
	}
	reply, _ = ask(t, new(Decoder), Request{Do: "read", Paths: []string{dir}, Key: "gone"})
	if !strings.Contains(reply.Error, "no longer") {
		t.Errorf("%+v", reply)
	}
}

func TestANewBuildIsSolved(t *testing.T) {
	path := fixture.RealValorant(t, "13.01-viper")
	renamed := bytes.Replace(must(os.ReadFile(path)), []byte("release-13.01"), []byte("release-99.01"), 1)
	reply, got := ask(t, new(Decoder), about(t, write(t, t.TempDir(), "new.vrf", renamed)))
	if !strings.HasSuffix(reply.Reading.Solved, "99.01") || len(got.shares["solving"]) == 0 ||
		!bytes.Equal(got.files["scoreboard"], program(t, "stats", path, "--csv")) {
		t.Errorf("%+v, %s", reply.Reading.Header, got.files["scoreboard"])
	}
	reply, _ = ask(t, new(Decoder), about(t, write(t, t.TempDir(), "new.vrf", renamed[:len(renamed)/20])))
	if !strings.Contains(reply.Error, "99.01), and solving that failed") {
		t.Errorf("with too little to go by: %+v", reply)
	}
}

func TestLinksNoHeavyLibrary(t *testing.T) {
	list := exec.CommandContext(t.Context(), "go", "list", "-deps", "./wasm")
	list.Env = append(list.Environ(), "GOOS=js", "GOARCH=wasm")
	deps, err := list.Output()
	if err != nil || !bytes.Contains(deps, []byte("export/viewer")) {
		t.Fatalf("go list: %v\n%s", err, deps)
	}
	for _, heavy := range []string{"arrow", "cobra", "excelize", "net/http"} {
		if bytes.Contains(deps, []byte(heavy)) {
			t.Errorf("it links %s", heavy)
		}
	}
}

// FuzzAnswer takes any file through all that the page asks about it.
func FuzzAnswer(f *testing.F) {
	f.Add(must(os.ReadFile(fixture.Valorant()))[:100_000])
	f.Add(must(os.ReadFile(fixture.Siege("siege-sample-R05.rec"))))
	f.Add([]byte("PK\x05\x06"))
	f.Fuzz(func(t *testing.T, data []byte) {
		var d Decoder
		paths := []string{write(t, t.TempDir(), "dropped", data)}
		found, _ := ask(t, &d, Request{Do: "find", Paths: paths})
		for _, m := range found.Matches {
			reply, got := ask(t, &d, Request{Do: "read", Paths: paths, Key: m.Key})
			if explained := reply.Error != "" || reply.Reading.Problem != ""; explained == (got.files["page"] != nil) {
				t.Errorf("want a page or else a reason: %+v", reply)
			}
		}
	})
}
