package valorant

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/debrief-go/debrief/container"
	"github.com/debrief-go/debrief/replay/internal/pass"
	"github.com/debrief-go/debrief/replay/match"
	"github.com/debrief-go/debrief/replay/report"
	"github.com/debrief-go/debrief/replay/valorant/internal/pipeline"
	"github.com/debrief-go/debrief/schema"
)

// formatVersion numbers the layout of an export. Adding to it is no new version.
const formatVersion = 1

// manifest is manifest.json. From source_file to net_field_export_groups its
// keys are vrfkit's, in vrfkit's order.
type manifest struct {
	FormatVersion int        `json:"format_version"`
	Game          match.Game `json:"game"`
	Complete      bool       `json:"complete"`
	Damage        *damage    `json:"damage"`
	SolvedBuild   bool       `json:"solved_build"`

	SourceFile      string          `json:"source_file"`
	SourceSize      int64           `json:"source_size_bytes"`
	Build           string          `json:"replay_build"`
	Version         string          `json:"replay_version"`
	Changelist      uint32          `json:"replay_changelist"`
	DurationMs      int32           `json:"duration_ms"`
	ElapsedMs       int64           `json:"elapsed_ms"`
	FriendlyName    string          `json:"friendly_name"`
	Live            bool            `json:"is_live"`
	Compressed      bool            `json:"compressed"`
	Encrypted       bool            `json:"encrypted"`
	Timestamp       int64           `json:"timestamp_ticks"`
	NetworkVersion  uint32          `json:"info_network_version"`
	NetworkChecksum uint32          `json:"network_checksum"`
	GameProtocol    uint32          `json:"game_network_protocol_version"`
	GUID            [4]uint32       `json:"guid"`
	UE4Version      uint32          `json:"ue4_version"`
	UE5Version      uint32          `json:"ue5_version"`
	LicenseeVersion uint32          `json:"package_version_license"`
	Flags           uint32          `json:"flags"`
	Platform        string          `json:"platform"`
	BuildConfig     uint8           `json:"build_config"`
	BuildTargetType uint8           `json:"build_target_type"`
	MinRecordHz     container.Float `json:"min_record_hz"`
	MaxRecordHz     container.Float `json:"max_record_hz"`
	FrameLimit      container.Float `json:"frame_limit_in_ms"`
	CheckpointLimit container.Float `json:"checkpoint_limit_in_ms"`
	Levels          []level         `json:"level_names_and_times"`
	GameData        []string        `json:"game_specific_data"`
	Stats           packetStats     `json:"stats"`
	Counts          blockCounts     `json:"counts"`
	Quality         quality         `json:"quality"`
	Players         []player        `json:"players"`
	Groups          []group         `json:"net_field_export_groups"`

	Inferred []inferredLabel `json:"inferred_labels"`
	Thinning *pass.Thinning  `json:"thinning,omitempty"`
}

type damage struct {
	Offset int64  `json:"offset"`
	Cause  string `json:"cause"`
	Saved  string `json:"saved"`
}

type level struct {
	Path   string `json:"name"`
	TimeMs uint32 `json:"time_ms"`
}

type player struct {
	Actor     uint32  `json:"actor_net_guid"`
	Subject   string  `json:"subject"`
	Character *uint32 `json:"character_net_guid"`
}

type group struct {
	Path   string `json:"path"`
	Index  uint32 `json:"path_name_index"`
	Fields []slot `json:"fields"`
}

type slot struct {
	Handle   int    `json:"handle"`
	Name     string `json:"name"`
	Checksum uint32 `json:"compatible_checksum"`
}

type inferredLabel struct {
	Object string      `json:"object"`
	Group  string      `json:"group_path"`
	Rule   schema.Rule `json:"rule"`
	Blocks int64       `json:"blocks"`
}

func (p *run) manifest(rep *report.Report) *manifest {
	i, h := &p.file.Info, &p.file.Header
	_, solved, _ := p.unscrambler()
	m := &manifest{
		FormatVersion: formatVersion, Game: match.Valorant, Complete: rep.Complete, SolvedBuild: solved,
		SourceFile: p.options.Name, SourceSize: p.size, Build: h.Branch,
		Version:    fmt.Sprintf("%d.%d.%d", h.Major, h.Minor, h.Patch),
		Changelist: h.Changelist, DurationMs: i.LengthMs, ElapsedMs: time.Since(p.started).Milliseconds(),
		FriendlyName: i.FriendlyName, Live: i.Live, Compressed: i.Compressed, Encrypted: i.Encrypted,
		Timestamp: i.Timestamp, NetworkVersion: i.NetworkVersion,
		NetworkChecksum: h.NetworkChecksum, GameProtocol: h.GameProtocol, GUID: h.GUID,
		UE4Version: h.UE4Version, UE5Version: h.UE5Version, LicenseeVersion: h.LicenseeVersion, Flags: h.Flags,
		Platform: h.Platform, BuildConfig: h.BuildConfig, BuildTargetType: h.BuildTargetType,
		MinRecordHz: h.MinRecordHz, MaxRecordHz: h.MaxRecordHz, FrameLimit: h.FrameLimitMs,
		CheckpointLimit: h.CheckpointLimitMs,
		Levels:          []level{}, GameData: append([]string{}, h.GameData...), Quality: p.quality(),
		Players: []player{}, Groups: []group{}, Inferred: inferredLabels(p.main), Thinning: p.pass.Thinning(),
	}
	m.Stats, m.Counts = summarize(&m.Quality.Net)
	if d := p.contents.damage; d != nil {
		m.Damage = &damage{d.Offset, d.Err.Error(), d.Saved}
	}
	for _, l := range h.Levels {
		m.Levels = append(m.Levels, level(l))
	}
	for _, actor := range slices.Sorted(maps.Keys(p.main.Players)) {
		if known := p.main.Players[actor]; known.Subject != "" {
			m.Players = append(m.Players, player{actor, known.Subject, unlessZero(known.Character)})
		}
	}
	for _, g := range p.main.Groups {
		entry := group{g.Path, g.Index, []slot{}}
		for handle, s := range g.Slots {
			if s.Name != "" {
				entry.Fields = append(entry.Fields, slot{handle, s.Name, s.Checksum})
			}
		}
		m.Groups = append(m.Groups, entry)
	}
	return m
}

func inferredLabels(res *pipeline.Result) []inferredLabel {
	labels := []inferredLabel{}
	for inference, n := range res.Inferred {
		labels = append(labels, inferredLabel{inference.Label, inference.Group, inference.Rule, n})
	}
	slices.SortFunc(labels, func(a, b inferredLabel) int {
		return cmp.Or(cmp.Compare(a.Object, b.Object), cmp.Compare(a.Group, b.Group), cmp.Compare(a.Rule, b.Rule))
	})
	return labels
}

// unlessZero gives JSON a null in place of the zero value.
func unlessZero[T comparable](v T) *T {
	var zero T
	if v == zero {
		return nil
	}
	return &v
}
