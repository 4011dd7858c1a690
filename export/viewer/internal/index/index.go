// Package index makes the data of a library's first page: the list of matches with
// each player's figures, and for each map what a scouting report needs.
//
// It defines no statistic and adds up nothing. A match is summarized alone, in parts
// that package stats says how to add, and the page adds those of the matches that the
// reader chooses. So memory does not grow with the number of matches. index_types.js
// describes the same data for the script.
//
// Times are milliseconds from the start of the round, and places are in metres on
// the axes of package scene. A team or a player is an index into the match's, or -1.
package index

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"iter"

	"github.com/debrief-go/debrief/export/viewer/internal/scene"
	"github.com/debrief-go/debrief/replay/match"
)

// Match is a match of the library.
type Match struct {
	Key, MapKey string // what its files, and those of its map, are called
	Match       *match.Match
	Scene       *scene.Scene
}

// Failure is a file that could not be read, or only in part.
type Failure struct {
	File     string `json:"file"`
	Cause    string `json:"cause"`
	Salvaged bool   `json:"salvaged"`
}

// Summarize returns a match's part of the list and its part of its map's report, as two lines of JSON.
func Summarize(m Match) ([]byte, error) {
	var b bytes.Buffer
	lines := json.NewEncoder(&b)
	err := cmp.Or(lines.Encode(entryOf(m)), lines.Encode(dossierOf(m)))
	return b.Bytes(), err
}

// WriteList writes the JSON of the page, given the summaries of all matches.
func WriteList(w io.Writer, summaries iter.Seq2[[]byte, error], failures []Failure) error {
	failed, err := json.Marshal(append([]Failure{}, failures...))
	if err != nil {
		return err
	}
	return writeLines(w, `{"failures":`+string(failed)+`,"matches":`, summaries, 0)
}

// WriteReport writes the JSON that the page loads for a report, given the summaries of the matches on one map.
func WriteReport(w io.Writer, summaries iter.Seq2[[]byte, error]) error {
	return writeLines(w, `{"matches":`, summaries, 1)
}

// writeLines writes the start of an object, and as its last member a list of one line of each summary.
func writeLines(w io.Writer, start string, summaries iter.Seq2[[]byte, error], line int) error {
	if _, err := io.WriteString(w, start+"["); err != nil {
		return err
	}
	var comma []byte
	for summary, err := range summaries {
		if err != nil {
			return err
		}
		lines := bytes.Split(summary, []byte("\n"))
		if len(lines) != 3 || !json.Valid(lines[line]) {
			return errors.New("the summary of a match is damaged")
		}
		if _, err := w.Write(append(comma, lines[line]...)); err != nil {
			return err
		}
		comma = []byte(",")
	}
	_, err := io.WriteString(w, "]}")
	return err
}
