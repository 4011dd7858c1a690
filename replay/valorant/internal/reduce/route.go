package reduce

import (
	"strings"
	"sync"

	"github.com/debrief-go/debrief/decode"
	"github.com/debrief-go/debrief/replay/valorant/internal/record"
)

// topic is what one file wants of a replay, and what it checks.
type topic struct {
	routes []*route
	checks []*check
	start  func(*Reducer) // makes the topic's maps; may be nil
}

// topics is in the order of the checks table.
var topics = []*topic{
	&limitTopic, &playerTopic, &teamTopic, &roundTopic, &reportTopic, &killTopic, &damageTopic, &scoreboardTopic,
	&healthTopic, &economyTopic, &teamEconomyTopic, &weaponTopic, &shotTopic, &castTopic, &abilityTopic, &statusTopic,
	&effectTopic, &shapeTopic, &blindTopic, &soundTopic, &inventoryTopic, &spikeTopic, &moveTopic, &placeTopic,
	&deathTopic, &downTopic, &attemptTopic, &clockTopic, &pingTopic, &chargeTopic,
}

// route is a property or a function that the reducer wants.
type route struct {
	// class is the end of a group's short name, which lets Swiftplay's classes pass
	// for the standard mode's. Empty means any group.
	class string
	// field is the property, or the function with its parameters as members.
	field
	// read takes each record. Without it the property is kept as a [history].
	read  func(*Reducer, routed)
	scope scope // of that history
	// typed says that read takes the decoder's value of a property, and not its bits.
	typed bool
}

// field declares a property, a parameter or a member of an array.
type field struct {
	names   []string // each that it goes by; the reducer uses the first
	typ     decode.Type
	members []field // of an array's elements; only those that are wanted
}

// is declares a field of a type. Several names are separated by "|".
func is(names string, typ decode.Type) field {
	return field{names: strings.Split(names, "|"), typ: typ}
}

// has declares an array and its members, or a function and its parameters.
func has(names string, members ...field) field {
	return field{names: strings.Split(names, "|"), members: members}
}

// member returns the index of a member, which the code must have declared.
func (f *field) member(name string) int {
	for i := range f.members {
		if f.members[i].names[0] == name {
			return i
		}
	}
	panic("reduce: " + f.names[0] + " declares no " + name)
}

// on routes a property or a function to a reader.
func on(class string, read func(*Reducer, routed), f field) *route {
	return &route{class: class, field: f, read: read}
}

// scalar routes a number, a flag or a reference to a history for each actor.
func scalar(class, names string, typ decode.Type) *route {
	return &route{class: class, field: is(names, typ)}
}

// per changes what a scalar has one history for.
func (r *route) per(s scope) *route {
	r.scope = s
	return r
}

// decoded marks a route as typed.
func (r *route) decoded() *route {
	r.typed = true
	return r
}

// Kind is a route's place among those of all topics, from 1. Zero is no route.
// A test holds that there are at most 255.
type Kind uint8

var routes = allRoutes()

func allRoutes() (all []*route) {
	for _, t := range topics {
		all = append(all, t.routes...)
	}
	return all
}

// kindsByName has the kinds of the routes that go by each name, rising.
var kindsByName = sync.OnceValue(func() map[string][]Kind {
	kinds := map[string][]Kind{}
	for i, r := range routes {
		for _, name := range r.names {
			kinds[name] = append(kinds[name], Kind(i+1))
		}
	}
	return kinds
})

// Route returns the kind of a property or function of a group, or zero if the
// reducer has no use for it. Any goroutine may call it at any time.
func (r *Reducer) Route(group, name string) Kind {
	class := strings.TrimSuffix(strings.TrimSuffix(group, "_ClassNetCache"), "_C")
	for _, kind := range kindsByName()[name] {
		switch route := routes[kind-1]; {
		case !strings.HasSuffix(class, route.class):
		case r.routed[route]:
			return kind
		default:
			return 0
		}
	}
	return 0
}

// BitsAlone reports whether the properties of a kind are read from their bits, and so need no value.
func (k Kind) BitsAlone() bool { return !routes[k-1].typed }

// routed is a record and its route.
type routed struct {
	*record.Record
	kind  Kind
	route *route
}

func (r *Reducer) addRouted(kind Kind, rec *record.Record) {
	if kind == 0 {
		return
	}
	if route := routes[kind-1]; route.read != nil {
		route.read(r, routed{rec, kind, route})
	} else {
		r.addProperty(routed{rec, kind, route})
	}
}
