// Release keeps the modules fit for go get, and makes releases.
//
//	go run ./tools/release pin           point each module at its siblings' latest commits
//	go run ./tools/release tag v0.1.0    make a release's commit and its tag for each module
//	go run ./tools/release build         make the archives and debrief.html, in dist/
//	go run ./tools/release page          make debrief.html alone
//	go run ./tools/release check         try all that a user would, from a scratch repository
//
// It pushes nothing. docs/contributing/releasing.md says when to run which.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"strings"

	"github.com/debrief-go/debrief/tools/internal/webpage"
	"github.com/debrief-go/debrief/tools/internal/workspace"
)

const usage = "usage: release pin | tag VERSION | build [-out DIR] [-targets OS/ARCH,...] | page [-out DIR] | check"

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := run(ctx, os.Args[1:])
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "release:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, args []string) error {
	root, err := workspace.Root(ctx)
	if err != nil {
		return err
	}
	// The go command is left to find the go.work of whichever copy it runs in.
	r := repo{workspace.Shell{Dir: root, Env: []string{"GOWORK="}}, os.Stdout}
	switch {
	case len(args) == 1 && args[0] == "pin":
		return r.pin(ctx)
	case len(args) == 2 && args[0] == "tag":
		return r.tag(ctx, args[1])
	case len(args) == 1 && args[0] == "check":
		return r.check(ctx)
	case len(args) > 0 && args[0] == "page":
		flags := flag.NewFlagSet("page", flag.ExitOnError)
		out := flags.String("out", filepath.Join(root, "dist"), "the folder for the page")
		if flags.Parse(args[1:]) == nil && flags.NArg() == 0 {
			_, err := r.page(ctx, *out, webpage.Build)
			return err
		}
	case len(args) > 0 && args[0] == "build":
		flags := flag.NewFlagSet("build", flag.ExitOnError)
		out := flags.String("out", filepath.Join(root, "dist"), "the folder for the archives")
		targets := flags.String("targets", allTargets, "the systems to build for")
		if flags.Parse(args[1:]) == nil && flags.NArg() == 0 {
			_, err := r.build(ctx, *out, strings.Split(*targets, ","), webpage.Build)
			return err
		}
	}
	return errors.New(usage)
}
