//go:build !wasm

package roster

import "syscall"

const withoutWaiting = syscall.O_NONBLOCK
