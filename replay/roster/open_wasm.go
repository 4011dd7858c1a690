package roster

// withoutWaiting is no flag here, as WebAssembly has no pipes.
const withoutWaiting = 0
