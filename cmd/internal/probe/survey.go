package probe

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"github.com/debrief-go/debrief/replay/siege/entity"
	"github.com/debrief-go/debrief/replay/siege/hud"
	"github.com/debrief-go/debrief/replay/siege/names"
	"github.com/debrief-go/debrief/replay/siege/rec"
	"github.com/debrief-go/debrief/replay/siege/timeline"
	"github.com/debrief-go/debrief/replay/siege/world"
)

// minString is the length from which a run of printable bytes counts as a string.
const minString = 6

// survey adds one file to a census.
type survey struct {
	*census
	file     *file
	group    string // of all but HUD objects
	keep     func(*hud.Object, names.Hash) bool
	hud      screen
	scene    *scene
	timeline *timeline.Reader
}

func newSurvey(c *census, f *file) *survey {
	s := &survey{census: c, file: f, keep: c.keeper(), scene: newScene(f), timeline: timeline.NewReader(f.Header.Code)}
	s.group = s.groupOf(nil)
	return s
}

// groupOf returns the group of a HUD object or, for nil, that of the file.
func (s *survey) groupOf(o *hud.Object) string {
	var parts []string
	for _, by := range s.By {
		switch h := &s.file.Header; by {
		case "build":
			parts = append(parts, fmt.Sprintf("%s %d", h.Version, h.Code))
		case "map":
			parts = append(parts, names.OrID(names.MapVersion(h.Map), h.Map))
		case "file":
			parts = append(parts, s.file.name)
		default:
			if value := s.inherited(o, names.Parse(by)); value != nil {
				parts = append(parts, by+"="+reading(value))
			}
		}
	}
	return strings.Join(parts, ", ")
}

func (s *survey) inherited(o *hud.Object, field names.Hash) []byte {
	for _, from := range []*hud.Object{o, s.hud.seats[string(o.Value(names.Of("KillerName")))]} {
		for above := range lineage(from) {
			if value := above.Value(field); value != nil {
				return value
			}
		}
	}
	return nil
}

func (s *survey) wants(of string) bool { return slices.Contains(s.Of, of) }

func (s *survey) note(of, name, mark, value string) {
	if s.wants(of) {
		s.add(s.file, subject{s.group, of, name}, mark, value)
	}
}

func (s *survey) failure(channel names.Hash, err error, where string) {
	if err != nil {
		s.note("failures", channel.String()+": "+err.Error(), "failed", where)
	}
}

func markOf(known bool) string {
	if known {
		return ""
	}
	return "unknown"
}

// markHash marks a hash that has neither a name nor a known use.
func markHash(h names.Hash) string { return markOf(h.Name() != "" || h.Role() != "") }

func (s *survey) visit(r *rec.Record) error {
	s.note("channels", r.Channel.String(), markHash(r.Channel), "")
	if s.wants("strings") {
		for run := range bytes.FieldsFuncSeq(r.Payload, func(c rune) bool { return c > '~' || !printable(byte(c)) }) {
			if len(run) >= minString {
				s.note("strings", string(run[:min(len(run), 255)]), "", r.Channel.String())
			}
		}
	}
	switch r.Channel {
	case rec.HUD:
		return s.visitHUD(r)
	case rec.Entity:
		for m := range s.scene.messages(r) {
			s.visitMessage(m)
		}
	case rec.Controller:
		s.failure(r.Channel, s.scene.control(r), "")
	case rec.Timeline:
		var e timeline.Entry
		for s.timeline.Reset(r.Payload); s.timeline.Next(&e); {
		}
		s.failure(r.Channel, s.timeline.Err(), "")
	case rec.World:
		_, err := world.Decode(r.Payload)
		s.failure(r.Channel, err, "")
	}
	return nil
}

// visitHUD counts first values and changes, not the many restatements.
func (s *survey) visitHUD(r *rec.Record) error {
	ops, err := s.hud.apply(r.Payload)
	if err != nil {
		return err
	}
	for op, changed := range ops {
		s.failure(r.Channel, op.Err, "")
		object := s.hud.Object(op.Object)
		if !changed || !s.keep(object, op.Field) {
			continue
		}
		if op.Kind == hud.Link && op.Child != 0 && s.wants("classes") {
			class := subject{s.groupOf(object), "classes", op.Class.String()}
			s.add(s.file, class, markHash(op.Class), op.Field.String())
		}
		if op.Kind == hud.Set && s.wants("properties") {
			name := classOf(object) + "." + op.Field.String()
			if op.Indexed {
				name += "[]"
			}
			s.add(s.file, subject{s.groupOf(object), "properties", name}, markHash(op.Field), reading(op.Value))
		}
	}
	return nil
}

func (s *survey) visitMessage(m *entity.Message) {
	if m.Err != nil {
		s.failure(rec.Entity, m.Err, fmt.Sprintf("%s [%s]", typeOf(m), componentsOf(m.Entity)))
	}
	switch e, u := m.Entity, &m.Update; {
	case e == nil || m.Type == entity.Deleted:
	case m.Type == entity.Updated:
		for _, b := range u.Bones {
			s.note("bones", b.Name.String(), markHash(b.Name), "")
		}
		if u.Has&entity.HasPosture != 0 && !u.Posture.Known && e.Has(entity.View) {
			s.note("failures", "EntityChannel: a body's state block has an unknown size", "failed", "")
		}
	default:
		components, known := componentsOf(e), true
		for _, c := range e.Components {
			known = known && markHash(c) == ""
			s.note("components", componentName(c), markHash(c), "["+components+"]")
		}
		size := fmt.Sprintf("%d slots, %d bytes", len(e.Slots), len(m.Bytes))
		s.note("entities", "["+components+"]", markOf(known), size)
		if name, _ := names.Asset(e.Asset); e.Asset != 0 {
			s.note("assets", labelled(e.Asset), markOf(name != ""), "["+components+"]")
		}
		for _, slot := range e.Slots {
			s.note("slots", slot.Name.String(), markHash(slot.Name), labelled(slot.Asset))
		}
	}
}
