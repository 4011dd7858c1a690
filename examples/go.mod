module github.com/debrief-go/debrief/examples

go 1.26.0

require (
	github.com/debrief-go/debrief/bitio v0.0.0-20261225175729-ec5636ab2c6a
	github.com/debrief-go/debrief/container v0.0.0-20261231114719-c8d04cf1982a
	github.com/debrief-go/debrief/decode v0.0.0-20261231130245-82095c4ed616
	github.com/debrief-go/debrief/frame v0.0.0-20261231114719-c8d04cf1982a
	github.com/debrief-go/debrief/movement v0.0.0-20261231135016-6c07b8828df2
	github.com/debrief-go/debrief/netrep v0.0.0-20261231114719-c8d04cf1982a
	github.com/debrief-go/debrief/replay v0.0.0-20261231224232-d476fdd7542f
	github.com/debrief-go/debrief/schema v0.0.0-20261231130245-aa2add425ae0
	github.com/debrief-go/debrief/transform v0.0.0-20261231133532-37f37c9baa0f
)

require (
	github.com/klauspost/compress v1.20.5 // indirect
	golang.org/x/sync v0.25.0 // indirect
	golang.org/x/text v0.43.0 // indirect
)
