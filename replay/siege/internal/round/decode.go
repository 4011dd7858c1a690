package round

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/debrief-go/debrief/replay/siege/controller"
	"github.com/debrief-go/debrief/replay/siege/names"
	"github.com/debrief-go/debrief/replay/siege/rec"
	"github.com/debrief-go/debrief/replay/siege/timeline"
	"github.com/debrief-go/debrief/replay/siege/world"
)

// A few bytes can make many rows, so a round's rows are limited as its bytes are.
const (
	baseWork   = 1 << 16 // on the HUD, plus one for each 32 bytes of the file; a full round takes some 10,000
	baseRows   = 1 << 16 // samples, bones, shots and the like, plus one for each 2 bytes of the file
	mostRows   = 1 << 23
	hitRows    = 16 // what a hit counts as, because it is compared with every player's shots
	thingRows  = 4  // an entity, a placement or a breach, which is as large as that many samples
	maxEntries = 1 << 12
)

// headerOnlyFormat is the container of 2021, of which nothing but the header is known.
const headerOnlyFormat = 4

// Decode reads a whole round. The errors are those of [rec.Reader.Walk], and
// the round is never nil: after an error it holds what came before.
func Decode(ctx context.Context, r *rec.Reader, o Options) (*Round, error) {
	d := newDecoder(r.Header, o)
	d.maxRows = int(min(baseRows+r.Size()/2, mostRows))
	d.maxWork = int(min(baseWork+r.Size()/32, mostRows))
	contents, err := r.Walk(ctx, d.record)
	d.HeaderOnly = r.Header.Format == headerOnlyFormat && err != nil
	return d.finish(contents), err
}

// decoder reads each channel on its own, because the file holds them one after
// another in any order, and joins them at the end.
type decoder struct {
	*Round
	options Options
	at      Moment // of the record being read
	channel names.Hash
	// confirmed is whether real files confirm the layouts of this build's season.
	confirmed bool

	rows, maxRows, maxWork int

	people []*person // beside Players
	byID   map[uint64]int
	screen screen
	scene  scene
	small  small

	controller *controller.Reader
	controls   []control
	phases     map[world.Phase]*Moment
	timeline   []byte // its largest payload
	timelineAt Moment
	entries    []entry
}

// control is an entry of the controller channel.
type control struct {
	Moment
	controller.Entry
}

// entry is an entry of the timeline.
type entry struct {
	Moment
	timeline.Entry
	actor, subject int
}

func newDecoder(h rec.Header, o Options) *decoder {
	d := &decoder{
		Round:      &Round{Header: h, Winner: Nobody, Recorder: Nobody, skipped: o.Skip},
		options:    o,
		confirmed:  names.Confirmed(h.Code),
		byID:       map[uint64]int{},
		controller: controller.NewReader(h.Code),
		phases:     map[world.Phase]*Moment{},
	}
	d.Respawns = names.Respawns(h.Mode)
	d.screen.init()
	d.scene.init(h.Code)
	d.seatHeader()
	return d
}

func (d *decoder) record(r *rec.Record) error {
	if d.options.Progress != nil {
		d.options.Progress(r.Block)
	}
	if tap := d.options.Tap.Record; tap != nil {
		if err := tap(r); err != nil {
			return err
		}
	}
	if len(r.Payload) == 0 || !d.Decodes(r.Channel) {
		return nil
	}
	d.at, d.channel = Moment{r.Time, r.Frame, r.Offset}, r.Channel
	switch r.Channel {
	case rec.HUD:
		if err := d.readHUD(r); err != nil {
			return err
		}
	case rec.Entity:
		if err := d.readEntities(r); err != nil {
			return err
		}
	case rec.Controller:
		d.readController(r.Payload)
	case rec.Timeline:
		if len(r.Payload) > len(d.timeline) {
			d.timeline, d.timelineAt = append(d.timeline[:0], r.Payload...), d.at
		}
	case rec.World:
		change, err := world.Decode(r.Payload)
		if err != nil {
			d.misfit(err)
		} else if d.phases[change.Phase] == nil && (!r.Snapshot || change.Phase != world.Decided) {
			d.phases[change.Phase] = new(d.at)
		}
	default:
		d.readSmall(r)
	}
	switch {
	case d.screen.work > d.maxWork:
		return overLimit(r, "the HUD changes more often", d.maxWork)
	case d.rows > d.maxRows:
		return overLimit(r, "more samples and events", d.maxRows)
	}
	return nil
}

func overLimit(r *rec.Record, what string, limit int) error {
	err := fmt.Errorf("%w: %s than the limit for a file of its size, %d", rec.ErrLimit, what, limit)
	return &rec.Error{Offset: r.Block, Err: err}
}

func (d *decoder) readController(payload []byte) {
	const used = controller.HasKind | controller.HasThrough | controller.HasOther | controller.HasBody
	var e controller.Entry
	for d.controller.Reset(payload); d.controller.Next(&e); {
		if e.Has&used != 0 {
			d.controls = append(d.controls, control{d.at, e})
			d.rows++
		}
	}
	if err := d.controller.Err(); err != nil {
		d.misfit(err)
	}
}

func (d *decoder) readTimeline() {
	r := timeline.NewReader(d.Header.Code)
	d.at, d.channel = d.timelineAt, rec.Timeline
	var e timeline.Entry
	for r.Reset(d.timeline); r.Next(&e); {
		if len(d.entries) == maxEntries {
			d.lose(fmt.Errorf("more entries than the limit of %d", maxEntries))
			break
		}
		if int64(e.Frame) >= int64(len(d.Contents.Times)) {
			d.misfit(fmt.Errorf("an entry for frame %d, after the last", e.Frame))
			continue
		}
		at := Moment{d.Contents.Times[e.Frame], e.Frame, d.at.Offset}
		d.entries = append(d.entries, entry{at, e, d.withID(e.Actor.Player), d.withID(e.Subject.Player)})
	}
	if len(d.entries) < maxEntries && r.Err() != nil {
		d.Counts.Partial++
	}
	sortByTime(d.entries)
}

// misfit counts something that fits no layout, which is a loss only if it should have.
func (d *decoder) misfit(err error) {
	if d.confirmed {
		d.lose(err)
	} else {
		d.Counts.Unfit++
	}
}

func (d *decoder) lose(err error) {
	const maxDiagnostics = 20
	c := &d.Counts
	c.Lost++
	if len(c.Diagnostics) < maxDiagnostics {
		line := fmt.Sprintf("%v, frame %d (%.3f s): %v", d.channel, d.at.Frame, d.at.Time, err)
		c.Diagnostics = append(c.Diagnostics, line)
	}
}

// whole reports whether a channel is in the file and was read to its end.
func (d *decoder) whole(channel names.Hash) bool {
	whole := func(c rec.Channel) bool { return c.Name == channel && c.Whole }
	return d.Decodes(channel) && slices.ContainsFunc(d.Contents.Channels, whole)
}

// readsBodies reports whether the bodies' layout is this build's. One odd gadget
// does not make it another, but it must then have shown a hit to be believed.
func (d *decoder) readsBodies() bool {
	fits := d.Counts.Unfit == 0 || 100*d.Counts.Unfit <= d.Counts.Messages && len(d.Hits) > 0
	return fits && slices.ContainsFunc(d.scene.bodies, func(t *thing) bool { return t.now.View.Valid() })
}

// finish joins the channels. Each step uses the results of those before it.
func (d *decoder) finish(c *rec.Contents) *Round {
	d.Contents = c
	if len(c.Times) > 0 {
		d.Duration = c.Times[len(c.Times)-1]
	}
	d.Whole = d.whole(rec.HUD)
	d.readTimeline()
	d.readBans()
	d.joinTeams()
	d.joinPhases()
	d.joinArrivals()
	d.joinHealth()
	d.joinFeed()
	d.joinKills()
	d.joinBodies()
	d.joinRoster()
	d.joinShots()
	d.joinDowns()
	d.joinHits()
	d.HasHits = d.whole(rec.Entity) && d.readsBodies()
	d.joinPlacements()
	d.joinViews()
	d.joinBreaches()
	d.joinThrows()
	d.joinEffects()
	d.joinMarkers()
	d.joinSounds()
	d.joinSteps()
	d.joinOutcome()
	d.joinSite()
	d.joinReloads()
	d.joinStatuses()
	d.crossCheck()
	d.joinInstants()
	return d.Round
}

func sortByTime[T timed](events []T) {
	slices.SortStableFunc(events, func(a, b T) int { return cmp.Compare(a.seconds(), b.seconds()) })
}
