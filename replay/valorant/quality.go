package valorant

import (
	"github.com/debrief-go/debrief/decode"
	"github.com/debrief-go/debrief/netrep"
	"github.com/debrief-go/debrief/replay/valorant/internal/pipeline"
	"github.com/debrief-go/debrief/replay/valorant/internal/raw"
)

// quality is the manifest's account of all that was read, skipped and lost.
type quality struct {
	Lost               int64              `json:"content_blocks_lost"`
	Chunks             int64              `json:"chunks_processed"`
	Groups             int                `json:"export_groups"`
	Moves              int64              `json:"movement_rows"`
	Objects            int64              `json:"net_guid_rows"`
	Events             int64              `json:"event_rows"`
	EventTrailing      int64              `json:"event_trailing_bytes"`
	DataTrailing       int64              `json:"replay_data_trailing_bytes"`
	EventMismatches    int64              `json:"event_layout_mismatches"`
	FirstMismatch      *string            `json:"event_first_layout_mismatch"`
	ErrorBuckets       int                `json:"overlay_error_buckets"`
	Errors             int64              `json:"overlay_errors_reported"`
	CheckpointsEnabled bool               `json:"checkpoints_enabled"`
	Net                netCounters        `json:"net"`
	Sink               sinkCounters       `json:"sink"`
	Checkpoints        *checkpointQuality `json:"checkpoints"`

	FieldRows         int64 `json:"field_rows"`
	Frames            int64 `json:"frames"`
	HeaderTrailing    int   `json:"header_trailing_bytes"`
	IgnoredChunks     int   `json:"ignored_chunks"`
	UnreadCheckpoints int   `json:"checkpoints_not_decoded"`
	// What no wanted table needed. The records are in the blocks that were decoded.
	UnreadChunks  int   `json:"chunks_not_decoded"`
	UnreadBlocks  int64 `json:"blocks_not_decoded"`
	UnreadRecords int64 `json:"records_not_decoded"`
}

type netCounters struct {
	netrep.Counters
	SkippedBits int64 `json:"skipped_bits"` // hides that of the framing alone

	Properties        int64 `json:"fields"`
	Calls             int64 `json:"rpcs"`
	TransformFailures int64 `json:"transform_failures"` // the transform cannot fail, but scripts add this up
	PropertyFailures  int64 `json:"field_stream_failures"`
	CallFailures      int64 `json:"rpc_stream_failures"`
	Unresolved        int64 `json:"unresolved_rpc_payloads_preserved"`
	Inferred          int64 `json:"inferred_rpc_payloads"`
	Tails             int64 `json:"rep_layout_tails"`
	Retained          int   `json:"diagnostics_retained"`
	Dropped           int64 `json:"diagnostics_dropped"`

	FrameBytes     int64 `json:"frame_data_bytes_skipped"`
	Levels         int64 `json:"streaming_level_names_skipped"`
	DroppedExports int64 `json:"field_exports_beyond_capacity"`
}

type sinkCounters struct {
	*decode.Counters
	MovementErrors int64   `json:"movement_rpc_errors"`
	FirstStruct    *string `json:"struct_blob_first_error"`
	FirstMovement  *string `json:"movement_first_error"`
}

type checkpointQuality struct {
	Chunks        int64        `json:"checkpoint_chunks"`
	Objects       int64        `json:"checkpoint_guid_entries"`
	Groups        int64        `json:"checkpoint_group_records"`
	Slots         int64        `json:"checkpoint_exported_fields"`
	Frames        int64        `json:"checkpoint_frames"`
	Packets       int64        `json:"checkpoint_packets"`
	Rows          int64        `json:"checkpoint_field_rows"`
	ActorsDropped int64        `json:"checkpoint_actor_rows_dropped"`
	MovesDropped  int64        `json:"checkpoint_movement_rows_dropped"`
	Net           netCounters  `json:"net"`
	Sink          sinkCounters `json:"sink"`

	Trailing int64           `json:"checkpoint_trailing_bytes"`
	Inferred []inferredLabel `json:"inferred_labels"`
}

type packetStats struct {
	Packets          int64 `json:"packet_count"`
	Bunches          int64 `json:"bunch_count"`
	Malformed        int64 `json:"malformed_packet_count"`
	PartialErrors    int64 `json:"partial_error_count"`
	PartialFragments int64 `json:"partial_fragments"`
	PartialCompleted int64 `json:"partial_completed"`
}

type blockCounts struct {
	Blocks         int64 `json:"content_blocks"`
	PropertyBlocks int64 `json:"rep_layout_blocks"`
	CallBlocks     int64 `json:"class_net_cache_blocks"`
	DeletedBlocks  int64 `json:"deleted_blocks"`
	Properties     int64 `json:"fields"`
	Calls          int64 `json:"rpcs"`
	Opens          int64 `json:"actor_opens"`
	Closes         int64 `json:"actor_closes"`
	ExportedGUIDs  int64 `json:"exported_guids"`
	SkippedBits    int64 `json:"skipped_bits"`
	Malformed      int64 `json:"malformed_content_blocks"`
}

func summarize(n *netCounters) (packetStats, blockCounts) {
	return packetStats{n.Packets, n.Bunches, n.MalformedPackets, n.PartialErrors, n.PartialFragments,
			n.PartialCompleted},
		blockCounts{n.Blocks, n.PropertyBlocks, n.CallBlocks, n.DeletedBlocks, n.Properties, n.Calls, n.Opens, n.Closes,
			n.ExportedGUIDs, n.SkippedBits, n.MalformedBlocks}
}

func (p *run) quality() quality {
	m, e := p.main, &p.eventCounts
	q := quality{
		Lost: m.Lost(), Chunks: m.Chunks, Groups: len(m.Groups), Moves: m.Moves, Objects: m.Objects,
		Events: e.rows, EventTrailing: e.trailingBytes, DataTrailing: m.TrailingBytes, EventMismatches: e.mismatches,
		FirstMismatch: unlessZero(e.firstMismatch),
		Net:           netOf(m), Sink: sinkOf(m), FieldRows: m.Rows, Frames: m.Frames,
		HeaderTrailing: p.file.Header.Trailing, IgnoredChunks: p.contents.ignored,
		UnreadCheckpoints: len(p.contents.checkpoints),
		UnreadChunks:      p.skippedChunks, UnreadBlocks: m.SkippedBlocks, UnreadRecords: m.SkippedRecords,
	}
	var all decode.Counters
	all.Add(&m.Values)
	if c := p.checkpoints; c != nil {
		all.Add(&c.Values)
		q.CheckpointsEnabled = true
		q.UnreadCheckpoints -= int(c.Chunks)
		q.Checkpoints = &checkpointQuality{
			Chunks: c.Chunks, Objects: c.TableObjects, Groups: c.TableGroups, Slots: c.TableSlots, Frames: c.Frames,
			Packets: c.Net.Packets,
			Rows:    c.Rows, MovesDropped: c.Moves, Net: netOf(c), Sink: sinkOf(c), Trailing: c.TrailingBytes,
			Inferred: inferredLabels(c),
		}
		if !p.pass.Wants(raw.Tables().CheckpointActors.Name) {
			q.Checkpoints.ActorsDropped = c.Net.Opens + c.Net.Closes
		}
	}
	q.ErrorBuckets, q.Errors = all.ErrorBuckets(), all.DecodedErr
	return q
}

func netOf(r *pipeline.Result) netCounters {
	return netCounters{
		Counters: r.Net, SkippedBits: r.Net.SkippedBits + r.SkippedBits, Properties: r.Properties, Calls: r.Calls,
		PropertyFailures: r.BrokenProperties, CallFailures: r.BrokenCalls + r.Unresolved, Unresolved: r.Unresolved,
		Inferred: r.InferredCalls, Tails: r.Tails, Retained: len(r.Diagnostics), Dropped: r.DiagnosticsDropped,
		FrameBytes: r.SkippedBytes, Levels: r.Levels, DroppedExports: r.DroppedExports,
	}
}

func sinkOf(r *pipeline.Result) sinkCounters {
	return sinkCounters{&r.Values, r.MovementErrors, unlessZero(r.Values.StructFirstError),
		unlessZero(r.FirstMovementError)}
}
