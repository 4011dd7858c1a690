module github.com/debrief-go/debrief/tools

go 1.26.0

require (
	github.com/apache/arrow-go/v18 v18.9.0
	github.com/chromedp/cdproto v0.160.1
	github.com/chromedp/chromedp v0.24.0
	github.com/debrief-go/debrief/bitio v0.0.0-20261225175729-ec5636ab2c6a
	github.com/debrief-go/debrief/container v0.0.0-20261231114719-c8d04cf1982a
	github.com/debrief-go/debrief/export v0.0.0-20261231230358-0546c51850f2
	github.com/debrief-go/debrief/frame v0.0.0-20261231114719-c8d04cf1982a
	github.com/debrief-go/debrief/movement v0.0.0-20261231135016-6c07b8828df2
	github.com/debrief-go/debrief/netrep v0.0.0-20261231114719-c8d04cf1982a
	github.com/debrief-go/debrief/replay v0.0.0-20261231224232-d476fdd7542f
	github.com/debrief-go/debrief/transform v0.0.0-20261231133532-37f37c9baa0f
	github.com/google/go-cmp v0.7.0
	github.com/klauspost/compress v1.20.5
	golang.org/x/mod v0.42.0
	golang.org/x/sync v0.25.0
)

require (
	github.com/andybalholm/brotli v1.2.8 // indirect
	github.com/apache/thrift v0.25.0 // indirect
	github.com/cespare/xxhash/v2 v2.3.0 // indirect
	github.com/debrief-go/debrief/decode v0.0.0-20261231130245-82095c4ed616 // indirect
	github.com/debrief-go/debrief/schema v0.0.0-20261231130245-aa2add425ae0 // indirect
	github.com/go-json-experiment/json v0.0.0-20260213210345-44df1a37e875 // indirect
	github.com/goccy/go-json v0.12.0 // indirect
	github.com/gofrs/flock v0.13.2 // indirect
	github.com/google/flatbuffers v25.12.19+incompatible // indirect
	github.com/google/uuid v1.6.0 // indirect
	github.com/klauspost/cpuid/v2 v2.4.2 // indirect
	github.com/pierrec/lz4/v4 v4.1.33 // indirect
	github.com/zeebo/xxh3 v1.1.0 // indirect
	golang.org/x/exp v0.0.0-20260112195511-716be5621a96 // indirect
	golang.org/x/net v0.61.0 // indirect
	golang.org/x/sys v0.49.0 // indirect
	golang.org/x/text v0.43.0 // indirect
	google.golang.org/genproto/googleapis/rpc v0.0.0-20260817212433-ac3dfec99bb1 // indirect
	google.golang.org/grpc v1.85.0 // indirect
	google.golang.org/protobuf v1.36.12 // indirect
)
