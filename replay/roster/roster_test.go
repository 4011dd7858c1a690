package roster_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/debrief-go/debrief/replay/match"
	"github.com/debrief-go/debrief/replay/roster"
	"github.com/debrief-go/debrief/replay/table"
)

const plain = "player_id,name,team\na1,Zoë,Owls\nb2,Kim,\n"

func read(t *testing.T, text string) *roster.Roster {
	t.Helper()
	r, err := roster.Read(strings.NewReader(text))
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return r
}

// listed returns how many players the tables of r have.
func listed(r *roster.Roster) int { return len(new(roster.Census).Players(r)) }

func utf16(order unicode.Endianness, text string) string {
	text, _ = unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(text)
	return text
}

func savedForms() map[string]string {
	return map[string]string{
		"plain":            plain,
		"byte order mark":  "\ufeff" + plain,
		"Windows":          strings.ReplaceAll(plain, "\n", "\r\n"),
		"old Mac":          strings.ReplaceAll(plain, "\n", "\r"),
		"semicolons":       strings.ReplaceAll(plain, ",", ";"),
		"bars":             strings.ReplaceAll(plain, ",", "|"),
		"Unicode text":     utf16(unicode.LittleEndian, strings.ReplaceAll(plain, ",", "\t")),
		"big-endian":       utf16(unicode.BigEndian, plain),
		"title":            "sep=;\nOur \"A\" team, 2026;;\n;;\nplayer_id;name;team\na1;Zoë;Owls\n;;\n\nb2;Kim",
		"order and case":   "Team\tNotes\tNAME\tPlayer ID\nOwls\t\tZoë\tA1\n\t\"two\nlines\"\tKim\tB2\n",
		"spaces":           "player_id, name, team\n a1 , \"Zoë\", Owls\u00a0\nb2,Kim , \n",
		"margin":           ",,,\n,player_id,name,team,\n,a1,Zoë,Owls,,\n,b2,Kim,,\n",
		"two pasted":       plain + plain,
		"not filled in":    plain + "c3,,\n",
		"in two rows":      "player_id,name,team\na1,Zoë,\nb2,Kim,\na1,,Owls\n",
		"a heading inside": "player_id,name,team\n,,Owls\na1,Zoë,Owls\nb2,Kim,\n",
	}
}

func TestFilesAsSpreadsheetsSaveThem(t *testing.T) {
	for name, text := range savedForms() {
		r := read(t, text)
		got := []roster.Entry{r.Player("a1"), r.Player("B2")}
		want := []roster.Entry{{Name: "Zoë", Team: "Owls"}, {Name: "Kim"}}
		if listed(r) != 2 || !slices.Equal(got, want) {
			t.Errorf("%s: %d players, %q", name, listed(r), got)
		}
	}
}

func TestErrorsNameLineAndCause(t *testing.T) {
	for text, want := range map[string]string{
		"":                                 "no header with the columns player_id and name",
		"a1,Zoë\n":                         "no header",
		"Title\nplayer_id,nick\n":          "line 2: the header has player_id, but no column name",
		"player_id,name,Name\n":            "line 1: column 2 of the header has the same heading",
		"\nplayer_id,name\n\na1,Zo\xeb\n":  "line 4: the text is in a Windows code page",
		plain + "c3,Lee, Ann,Owls\n":       "line 4: 4 cells under a header of 3",
		plain + ",Lee,Owls\n":              `line 4: "Lee" has no player_id`,
		plain + "c3,\"Lee,Owls\nd4,Ann,\n": "line 4: extraneous or missing \"",
		plain + "A1,Ann,\n":                `line 4: player A1 has "Ann" here, but "Zoë" on line 2`,
		plain + "a1,Zoë,Larks\n":           `"Larks" here, but "Owls" on line 2`,
		"PK\x03\x04":                       "it is a workbook",
		"{\n\"matchInfo\": }":              "line 2",
		strings.Repeat("x", 32<<20+1):      "limit of 32 MiB",
	} {
		if _, err := roster.Read(strings.NewReader(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.60q: %v, want %q", text, err, want)
		}
	}
}

func TestReadsWhatTheProjectWrites(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	letters := []rune(`=+-@'",;|#aé日`)
	for range 500 {
		name := make([]rune, 1+random.IntN(5))
		for i := range name {
			name[i] = letters[random.IntN(len(letters))]
		}
		row := []table.Cell{table.TextCell("a1"), table.TextCell(string(name))}
		if got := read(t, "player_id,name\n"+string(table.AppendCSV(nil, row))).Player("a1"); got.Name != string(name) {
			t.Fatalf("%q came back as %q", string(name), got.Name)
		}
	}
}

func throughJSON(t *testing.T, r *roster.Roster) (again *roster.Roster) {
	t.Helper()
	text, err := json.Marshal(r)
	if err := errors.Join(err, json.Unmarshal(text, &again)); err != nil {
		t.Fatal(err)
	}
	return again
}

func TestFolder(t *testing.T) {
	dir := t.TempDir()
	write := func(name, text string) {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	write("notes.txt", "not names")
	if _, err := roster.Load(dir); err == nil || !strings.Contains(err.Error(), "no .csv") {
		t.Errorf("without names: %v", err)
	}
	write("Ours.CSV", plain+"c3,,Owls\n")
	write("~$Ours.csv", "a lock")
	write(".git/other.json", "not names")
	write("week 1/m.json", `{"matchInfo": {"matchId": "m"}, "players": [
		{"subject": "A1", "gameName": "Other", "tagLine": "1"}, {"subject": "C3", "gameName": "Lee", "tagLine": "EU"},
		{"subject": "D4", "gameName": ""}]}`)
	r, err := roster.Load(dir)
	if err != nil {
		t.Fatal(err)
	}
	lee := roster.Entry{Name: "Lee#EU", Team: "Owls"}
	for _, r := range []*roster.Roster{r, throughJSON(t, r)} {
		if listed(r) != 3 || r.Player("a1").Name != "Zoë" || r.Player("c3") != lee {
			t.Errorf("%d players; a1 is %q and c3 is %q", listed(r), r.Player("a1"), r.Player("c3"))
		}
	}
	t.Chdir(dir)
	if r, err := roster.Load("."); err != nil || listed(r) != 3 {
		t.Errorf("the working directory: %v", err)
	}
	write("Theirs.csv", "player_id,name\nb2,Ann\n")
	_, err = roster.Load(dir)
	if err == nil || !strings.Contains(err.Error(), "Theirs.csv: line 2") || !strings.HasSuffix(err.Error(), "Ours.CSV") {
		t.Errorf("files that disagree: %v", err)
	}
}

// fourASide has the players a to d in team 0, and w to z in team 1.
func fourASide() *match.Match {
	m := &match.Match{Teams: []match.Team{{Team: "0", Name: "YOUR TEAM"}, {Team: "1", Name: "ENEMY TEAM"}}}
	for i, id := range "abcdwxyz" {
		m.Players = append(m.Players, match.Player{PlayerID: string(id), Name: "old", Team: m.Teams[i/4].Team})
	}
	return m
}

func TestSides(t *testing.T) {
	m := fourASide()
	read(t, "player_id,name,team\na,Zoë#EU,Owls\nb,,OWLS\nc,Kim#1,owls\nw,Owls,Larks\nx,Kim#2,Larks\n").Apply(m)
	if m.Teams[0].Name != "Owls" || m.Teams[1].Name != "ENEMY TEAM" {
		t.Errorf("three of four name a side, and two do not: %v", m.Teams)
	}
	if m.Players[0].Name != "Zoë#EU" || m.Players[1].Name != "old" {
		t.Errorf("players: %v", m.Players)
	}
	for who, want := range map[string]string{
		" owls ": "0", "enemy team": "1", "Z": "1", "zoe\u0308": "0", "ZOË#eu": "0", "kim#2": "1", "Kim": "01",
		"Larks": "", "": "", "Zo": "",
	} {
		if got := strings.Join(roster.Sides(m, who), ""); got != want {
			t.Errorf("%q is %q, want %q", who, got, want)
		}
	}
}

func TestSidesByTheStartOfAnID(t *testing.T) {
	m := fourASide()
	m.Players[5].PlayerID = "87ebf738-bc76-5a39-a9e7-662366829644"
	for who, want := range map[string]string{"87EBF738": "1", "87ebf73": "", "87ebf738-bc76": ""} {
		if got := strings.Join(roster.Sides(m, who), ""); got != want {
			t.Errorf("%q is %q, want %q", who, got, want)
		}
	}
}

func TestEncryptedIDsArePairedByTeamAndAgent(t *testing.T) {
	const gekko, fade = "E370FA57-4757-3604-3648-499E1F642D3F", "dade69b4-4f5a-8528-247b-219e5a1facd6"
	var players []string
	for i, p := range [][2]string{{"Red", gekko}, {"Blue", gekko}, {"Red", fade}, {"Blue", fade}, {"Blue", fade}} {
		const form = `{"puuid": "x%d", "gameName": "P%[1]d", "tagLine": "EU", "teamId": %q, "characterId": %q}`
		players = append(players, fmt.Sprintf(form, i, p[0], p[1]))
	}
	for id, want := range map[string]string{"m1": "P1#EU,P0#EU,,,", "m2": ",,,,"} {
		r := read(t, `{"matchInfo": {"matchId": "M1"}, "players": [`+strings.Join(players, ",")+"]}")
		m := &match.Match{Header: match.Header{ID: id}, Players: []match.Player{
			{PlayerID: "a", Team: "Blue", Character: "Gekko"}, {PlayerID: "b", Team: "Red", Character: "Gekko"},
			{PlayerID: "c", Team: "Blue", Character: "Fade"}, // the details have two of these,
			{PlayerID: "d", Team: "Red", Character: "Fade"},  // and the replay of these
			{PlayerID: "e", Team: "Red", Character: "Fade"},
		}}
		r = throughJSON(t, r)
		before := r.KnewNobody()
		r.Apply(m)
		var names []string
		for _, p := range m.Players {
			names = append(names, p.Name)
		}
		if got := strings.Join(names, ","); got != want || before || r.KnewNobody() != (id == "m2") {
			t.Errorf("match %s: %q, want %q; knew nobody: %v, then %v", id, got, want, before, r.KnewNobody())
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, text := range savedForms() {
		f.Add(text)
	}
	f.Add(`{"data": {"metadata": {"match_id": "m"}, "players": [{"puuid": "a", "name": "A", "tag": "1"}]}}`)
	f.Fuzz(func(t *testing.T, text string) {
		r, err := roster.Read(strings.NewReader(text))
		if (r == nil) == (err == nil) {
			t.Fatalf("roster %v with error %v", r, err)
		}
		m := fourASide()
		r.Apply(m)
		for _, p := range m.Players {
			if p.Name == "" || roster.Sides(m, p.PlayerID) == nil {
				t.Fatalf("%v is lost", p)
			}
		}
	})
}
