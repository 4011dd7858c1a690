// Command service is a small HTTP service that turns an uploaded replay of either
// game into its match as JSON.
//
//	go run ./examples/service &
//	curl --data-binary @examples/replays/sample.vrf http://127.0.0.1:8080/match
//
// Add ?positions=false to leave out the positions, which are most of the answer.
//
// The status is 413 for an upload over -max-bytes, 422 for one that is no replay or is
// damaged, and 503 while -uploads requests are in progress. The upload and the answer each
// wait in a temporary file, so a slow client keeps nobody from decoding, and one that
// stalls is dropped. There is no authentication.
package main

import (
	"context"
	"errors"
	"flag"
	"log/slog"
	"net"
	"net/http"
	"os"
	"os/signal"
	"runtime"
	"syscall"
	"time"

	"github.com/debrief-go/debrief/replay"
)

func main() {
	if err := run(); err != nil {
		slog.Error(err.Error())
		os.Exit(1)
	}
}

func run() error {
	address := flag.String("listen", "127.0.0.1:8080", "`address` to listen on; the service has no authentication")
	maxBytes := flag.Int64("max-bytes", 256<<20, "largest upload")
	uploads := flag.Int("uploads", 64, "requests held at once; more are refused")
	decodes := flag.Int("decodes", runtime.GOMAXPROCS(0), "replays decoded at once; more wait")
	flag.Parse()
	if *maxBytes < 1 || *uploads < 1 || *decodes < 1 {
		return errors.New("-max-bytes, -uploads and -decodes must be at least 1")
	}

	listener, err := net.Listen("tcp", *address)
	if err != nil {
		return err
	}
	s := &service{
		maxBytes: *maxBytes,
		uploads:  make(chan struct{}, *uploads),
		decodes:  make(chan struct{}, *decodes),
		patience: 30 * time.Second,
		options:  replay.Options{Jobs: 1},
		log:      slog.Default(),
	}
	server := &http.Server{
		Handler:           s.routes(),
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       5 * time.Minute,
		WriteTimeout:      10 * time.Minute,
	}
	slog.Info("listening", "address", listener.Addr())

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
		stop() // a second Ctrl-C does not wait for the requests in progress
		return server.Shutdown(context.Background())
	}
}
