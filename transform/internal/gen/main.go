// Command gen turns builds.json into straight-line Go for each build, and into
// the page of builds in the manual. It runs in the transform module's folder.
package main

import (
	"encoding/json"
	"fmt"
	"log"
	"os"
	"path/filepath"
)

const (
	dataFile   = "builds.json"
	codeFile   = "builds_gen.go"
	manualFile = "../docs/builds.md"
)

// A build is an entry of builds.json.
type build struct {
	Name           string `json:"build"`
	Branch, Addend string
	W64, W32, W8   []string
	Verified       struct {
		Vectors         int
		VectorOrigins   []string `json:"vector_origins"`
		ReplaysChecked  int      `json:"replays_checked"`
		ReplaysReported int      `json:"replays_reported"`
		ReportedBy      string   `json:"reported_by"`
	}
}

func main() {
	log.SetFlags(0)
	if err := run(); err != nil {
		log.Fatal("gen: ", err)
	}
}

func run() error {
	builds, err := load(".")
	if err != nil {
		return err
	}
	source, err := code(builds)
	if err != nil {
		return err
	}
	if err := os.WriteFile(codeFile, source, 0o644); err != nil {
		return err
	}
	return os.WriteFile(manualFile, []byte(manual(builds)), 0o644)
}

func load(dir string) ([]build, error) {
	data, err := os.ReadFile(filepath.Join(dir, dataFile))
	if err != nil {
		return nil, err
	}
	var file struct{ Builds []build }
	if err := json.Unmarshal(data, &file); err != nil {
		return nil, fmt.Errorf("%s: %w", dataFile, err)
	}
	return file.Builds, nil
}
