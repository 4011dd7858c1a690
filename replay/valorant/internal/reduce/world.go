package reduce

import (
	"slices"
	"strings"

	"github.com/debrief-go/debrief/decode"
	"github.com/debrief-go/debrief/replay/match"
	"github.com/debrief-go/debrief/replay/valorant/internal/record"
)

// maxLinks is the longest chain of owners or outers that is followed.
const maxLinks = 16

// world is what GUIDs stand for.
type world struct {
	actors  map[uint32]*actor // the latest with each GUID
	opened  []*actor
	objects map[uint32]object
}

// actor is one life of a dynamic actor, which dormancy does not interrupt.
type actor struct {
	guid            uint32
	path, class     string
	openMs, closeMs int64
	spawn           *match.Point
	first, last     match.Point // of its ReplicatedMovement
	firstMs         int64       // never if it has none
	effect          *effect
}

// object is an asset, or a part of an actor.
type object struct {
	path  string
	outer uint32
}

func (r *Reducer) addOpen(rec *record.Record) {
	path := rec.Class
	if a := r.actors[rec.Actor]; a != nil && a.closeMs == never {
		return
	}
	if path == "" || !r.keepText(len(path)) || !r.keep(2) {
		return
	}
	a := &actor{guid: rec.Actor, path: path, class: className(path), openMs: r.now, closeMs: never, firstMs: never}
	if s := rec.Spawn; s != nil {
		if at, ok := metres(decode.Vector{X: s.Location[0], Y: s.Location[1], Z: s.Location[2]}); ok {
			a.spawn = &at
		}
	}
	r.actors[a.guid], r.opened = a, append(r.opened, a)
	r.addEffect(a)
}

func (r *Reducer) addClose(rec *record.Record) {
	a := r.actors[rec.Actor]
	if a == nil || a.closeMs != never {
		return
	}
	a.closeMs = r.now
	if a.effect != nil { // paths are most of what is kept, so they get no room to spare
		a.effect.stops = slices.Clone(a.effect.stops)
	}
}

func (r *Reducer) addObject(rec *record.Record) {
	if _, seen := r.objects[rec.Object]; r.keepText(len(rec.Path)) && (seen || r.keep(1)) {
		r.objects[rec.Object] = object{rec.Path, rec.Outer}
	}
}

// className returns the last element of a class's, a package's or a default object's path.
func className(path string) string {
	return strings.TrimPrefix(path[strings.LastIndexAny(path, "./:")+1:], "Default__")
}

// classOf returns the class of an actor, or the name of any other object.
func (w *world) classOf(guid uint32) string {
	if a := w.actors[guid]; a != nil {
		return a.class
	}
	return className(w.objects[guid].path)
}

// pathOf returns the path of an actor's class, or of the package that an asset is in.
func (w *world) pathOf(guid uint32) string {
	if a := w.actors[guid]; a != nil {
		return a.path
	}
	o := w.objects[guid]
	if strings.HasPrefix(o.path, "/") {
		return o.path
	}
	return w.objects[o.outer].path
}

// actorOf follows an object's outers to the actor that it is part of, or returns 0.
func (w *world) actorOf(guid uint32) uint32 {
	for range maxLinks {
		if guid == 0 || w.actors[guid] != nil {
			return guid
		}
		guid = w.objects[guid].outer
	}
	return 0
}

// closeMs returns when an actor was destroyed, or never.
func (w *world) closeMs(guid uint32) int64 {
	if a := w.actors[guid]; a != nil {
		return a.closeMs
	}
	return never
}

// position returns where an actor came to rest.
func (a *actor) position() *match.Point {
	if a.firstMs != never {
		return new(a.last)
	}
	return a.spawn
}

// buildMode names the mode by the class of its game state.
func (b *builder) buildMode() {
	for _, a := range b.opened {
		switch name := strings.TrimSuffix(a.class, "_C"); {
		case name == "BombGameState":
			b.m.Mode, b.m.NoAnalytics = standardMode, ""
			return
		case name == "Swiftplay_EoRCredits_GameState":
			b.m.Mode, b.m.NoAnalytics = "Swiftplay", ""
			return
		case strings.HasSuffix(name, "GameState"):
			b.m.Mode = name
			b.m.NoAnalytics = "only the standard mode and Swiftplay have analytics, and this mode is " + name
		}
	}
	if b.m.Mode == "" {
		b.m.NoAnalytics = "the replay has no game state that tells its mode"
	}
}

const standardMode = "Standard"
