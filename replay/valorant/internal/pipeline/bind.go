package pipeline

import (
	"slices"
	"sync"

	"github.com/debrief-go/debrief/decode"
	"github.com/debrief-go/debrief/movement"
	"github.com/debrief-go/debrief/netrep"
	"github.com/debrief-go/debrief/schema"
)

const tagTable = "NetworkGameplayTagNodeIndex"

// view is the schema as it stood at one time. It never changes.
type view struct {
	types *decode.Schema
	calls []*schema.Group
	tags  *schema.Group
}

// labels are what a subject's blocks of either kind are called. They never change.
type labels struct {
	properties, calls string
	callsResolved     bool
}

// binding is all that a worker needs to decode the blocks of one label, in one edition of the
// schema. It never changes, but for the plan that [binding.prepare] adds.
type binding struct {
	label string
	group *schema.Group // nil if the label is no group's path
	actor bool          // the label is that of an actor without a group
	uses  []use         // by handle
	holds holds

	planning sync.Once
	plan     *decode.Plan
}

// prepare finds the plan, which is left to the first worker that needs it.
func (b *binding) prepare(v *view) {
	b.planning.Do(func() {
		switch {
		case b.group != nil:
			b.plan = v.types.Plan(b.label)
		case b.actor:
			b.plan = v.types.ActorPlan("")
		default:
			b.plan = v.types.Plan("")
		}
	})
}

// use is what becomes of a slot's records besides their rows.
type use struct {
	named bool
	route uint8 // from Config.Route
	role  role
}

type role uint8

const (
	plainField role = iota
	movementCall
	playerSubject
	playerCharacter
)

func (b *binding) use(handle uint32) use {
	if int(handle) < len(b.uses) {
		return b.uses[handle]
	}
	return use{}
}

func usesOf(cfg *Config, g *schema.Group) []use {
	uses := make([]use, len(g.Slots))
	player := isPlayerState(g.Path)
	for handle, slot := range g.Slots {
		switch u := &uses[handle]; {
		case slot.Name == "":
			continue
		case slot.Name == movement.Function && g.IsCalls():
			u.role = movementCall
		case slot.Name == "Subject" && player:
			u.role = playerSubject
		case slot.Name == "SpawnedCharacter" && player:
			u.role = playerCharacter
		}
		uses[handle].named = true
		if cfg.Route != nil {
			uses[handle].route = cfg.Route(g.Path, slot.Name)
		}
	}
	return uses
}

// binder attributes blocks. Resolving is slow next to the rest of the ordered
// pass, so its answers are kept by object, and bindings by group.
type binder struct {
	cfg     *Config
	schema  *schema.Schema
	root    *decode.Schema // without groups
	view    *view
	edition int // counts the views that changed more than the tags, from 1
	groups  map[string]*bound
	steps   int               // not yet spent
	objects [2048]attribution // by the low bits of half the GUID, as neighbours differ by 2
}

// bound is the binding of one label, as of an edition. It keeps no old view alive.
type bound struct {
	*binding
	edition int
}

type attribution struct {
	subject           schema.Subject
	version           uint64
	labels            *labels
	properties, calls *bound // calls is nil if unresolved
}

func newBinder(cfg *Config, root *decode.Schema) *binder {
	return &binder{cfg: cfg, schema: schema.New(), root: root, view: &view{types: root}, edition: 1,
		groups: make(map[string]*bound)}
}

// update makes a new view if the groups have changed, and returns how many
// slots and groups that copied.
func (b *binder) update() (copied int) {
	changed, renamed := b.schema.Changes()
	if len(changed) == 0 {
		return 0
	}
	next := *b.view
	if renamed {
		next, changed = view{types: b.root}, b.schema.Groups()
		clear(b.groups)
	}
	next.calls = slices.Clone(next.calls)
	groups := make([]decode.Group, 0, len(changed))
	for _, g := range changed {
		copied += len(g.Slots)
		if g.Path == tagTable {
			next.tags = g
			continue
		}
		slots := make([]decode.Slot, len(g.Slots))
		for handle, slot := range g.Slots {
			slots[handle] = decode.Slot(slot)
			if slot.Name != "" {
				b.steps++ // it is routed, and perhaps searched for, again
			}
		}
		groups = append(groups, decode.Group{Path: g.Path, Slots: slots})
		if !g.IsCalls() {
			continue
		}
		if at := slices.IndexFunc(next.calls, func(old *schema.Group) bool { return old.Index == g.Index }); at >= 0 {
			next.calls[at] = g
		} else {
			next.calls = append(next.calls, g)
		}
	}
	if len(groups) > 0 {
		next.types = next.types.With(groups...)
	}
	if next.types != b.view.types {
		b.edition++
	}
	b.view = &next
	return copied + len(next.calls)
}

// attribute says in it how to decode the block of e.
func (b *binder) attribute(it *item, e *netrep.Event) {
	subject, guid := schema.Subject{Object: e.Block.Object, Class: e.Block.Class}, e.Block.Object
	if e.Block.IsActor {
		subject, guid = schema.Subject{IsActor: true, Actor: e.Actor, Archetype: e.Archetype}, e.Actor
	}
	a := &b.objects[(guid>>1+guid<<10)%uint32(len(b.objects))]
	if a.subject != subject || a.version != b.schema.Version() || a.labels == nil {
		b.resolve(a, subject)
	}
	it.labels, it.view = a.labels, b.view
	target := a.properties
	if e.Block.Calls {
		it.kind, target = callBlock, a.calls
		if target == nil {
			return
		}
	}
	if target.edition != b.edition {
		b.refresh(target)
	}
	it.binding = target.binding
}

// resolve attributes a subject both ways, since a property block may end in calls.
func (b *binder) resolve(a *attribution, subject schema.Subject) {
	b.steps += resolveSteps
	a.subject, a.version = subject, b.schema.Version()
	properties, propertyGroup := b.schema.Resolve(subject)
	subject.Calls = true
	calls, callGroup := b.schema.Resolve(subject)
	if now := (labels{properties, calls, callGroup != nil}); a.labels == nil || *a.labels != now {
		a.labels = new(now)
	}
	a.properties, a.calls = nil, nil
	if propertyGroup != nil {
		a.properties = b.bound(propertyGroup)
	} else {
		a.properties = &bound{binding: &binding{label: properties, actor: subject.IsActor}}
	}
	if callGroup != nil {
		a.calls = b.bound(callGroup)
	}
}

func (b *binder) bound(g *schema.Group) *bound {
	t := b.groups[g.Path]
	if t == nil {
		t = &bound{binding: &binding{label: g.Path, group: g, uses: usesOf(b.cfg, g)}}
		b.groups[g.Path] = t
	}
	return t
}

// refresh gives t a binding for the current edition.
func (b *binder) refresh(t *bound) {
	next := &binding{label: t.label, actor: t.actor, group: t.group, uses: t.uses, holds: t.holds}
	if t.group != nil {
		next.group = b.schema.Group(t.label)
	}
	if next.group != t.group {
		next.uses = usesOf(b.cfg, next.group)
	}
	if t.edition == 0 || next.group != t.group {
		next.holds = holdsOf(b.cfg, next)
	}
	t.binding, t.edition = next, b.edition
}
