//go:build js

// Wasm is package web as the program that debrief.html runs in a worker.
// It speaks to the object "host" of page/worker.js.
package main

import (
	"context"
	"runtime"
	"runtime/debug"
	"syscall/js"

	"github.com/debrief-go/debrief/cmd/internal/web"
)

type host struct{ js.Value }

func (h host) Progress(doing string, share float64) { h.Call("progress", doing, share) }

func (h host) Append(file string, data []byte) {
	copied := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(copied, data)
	h.Call("append", file, copied)
}

func main() {
	// The browser collects its own garbage whenever this memory grows, so it grows once, and is then free for use.
	const heapOfAMatch = 160 << 20
	runtime.KeepAlive(make([]byte, heapOfAMatch))
	runtime.GC()
	// The collector has no core of its own here, so it runs seldom until memory gets scarce.
	debug.SetGCPercent(400)
	debug.SetMemoryLimit(768 << 20)

	h := host{js.Global().Get("host")}
	requests := make(chan string, 1) // a function that JavaScript calls must not wait
	h.Call("ready", js.FuncOf(func(_ js.Value, args []js.Value) any {
		requests <- args[0].String()
		return nil
	}))
	var decoder web.Decoder
	for request := range requests {
		h.Call("reply", string(decoder.Answer(context.Background(), []byte(request), h)))
	}
}
