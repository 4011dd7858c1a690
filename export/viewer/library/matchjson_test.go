package library

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/debrief-go/debrief/replay/match"
)

func TestRowByRowIsWhatTheStandardLibraryDoes(t *testing.T) {
	type plain match.Match // without its own MarshalJSON
	for _, text := range storedTexts(t) {
		line := bytes.Split(text, []byte("\n"))[1]
		var want plain
		must(t, json.Unmarshal(line, &want))
		got, err := readMatch(json.NewDecoder(bytes.NewReader(line)))
		must(t, err)
		if diff := cmp.Diff(&want, (*plain)(got)); diff != "" || len(got.Kills) == 0 {
			t.Errorf("%d kills read; %s", len(got.Kills), diff)
		}

		wantText, err := json.Marshal(want)
		must(t, err)
		var gotText bytes.Buffer
		w := bufio.NewWriter(&gotText)
		must(t, errors.Join(writeMatch(w, got), w.Flush()))
		if !bytes.Equal(gotText.Bytes(), wantText) {
			t.Errorf("%s: wrote %d bytes, which are not the %d of json.Marshal", got.Game, gotText.Len(), len(wantText))
		}
	}
}

func TestReadMatch(t *testing.T) {
	m, err := readMatch(json.NewDecoder(strings.NewReader(`{"Later":[{"Map":"no"}],"Map":"Bind","Kills":null,"Teams":[{"Later":1}]}`)))
	must(t, err)
	if m.Map != "Bind" || m.Kills != nil || len(m.Teams) != 1 {
		t.Errorf("map %q, kills %v, teams %v", m.Map, m.Kills, m.Teams)
	}
	for _, bad := range []string{``, `[]`, `null`, `{"Kills":{}}`, `{"Kills":[1]}`, `{"Kills":[{}`, `{"Map":1}`, `{"Map":"Bind"`, `{"Kills":[{} {}]}`} {
		if _, err := readMatch(json.NewDecoder(strings.NewReader(bad))); err == nil {
			t.Errorf("%s was read", bad)
		}
	}
}

func TestWritingStopsAtTheLimit(t *testing.T) {
	w := &limitedWriter{io.Discard, 5}
	_, fits := io.WriteString(w, "12345")
	_, over := io.WriteString(w, "6")
	if fits != nil || !errors.Is(over, errTooLarge) {
		t.Errorf("at the limit: %v; over it: %v", fits, over)
	}
}
