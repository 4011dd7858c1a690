package pipeline

import (
	"strings"

	"github.com/debrief-go/debrief/bitio"
	"github.com/debrief-go/debrief/netrep"
	"github.com/debrief-go/debrief/schema"
)

// inferenceBudget is how many calls, plus one for each 64 bits of them, may be
// tried against groups in one unit. Once it is spent, blocks stay unresolved.
const inferenceBudget = 1 << 19

// groupsPerFit is how many groups can be passed over by name for the cost of trying one.
const groupsPerFit = 16

// inferrer finds the groups of call streams that the ordered pass could not bind.
type inferrer struct {
	budget int
	fits   []*schema.Group
	// bindings are those of view alone.
	view     *view
	bindings map[*schema.Group]*binding
}

// known returns the binding of the calls that follow an item's properties, or
// nil if their label leads to no group.
func (f *inferrer) known(cfg *Config, it *item) *binding {
	if it.labels.callsResolved {
		f.budget -= len(it.view.calls) / groupsPerFit
		for _, g := range it.view.calls {
			if g.Path == it.labels.calls {
				return f.bind(cfg, it.view, g)
			}
		}
	}
	return nil
}

func (f *inferrer) bind(cfg *Config, v *view, g *schema.Group) *binding {
	if f.view != v {
		f.view, f.bindings = v, make(map[*schema.Group]*binding)
	}
	b := f.bindings[g]
	if b == nil {
		b = &binding{label: g.Path, group: g, uses: usesOf(cfg, g)}
		b.holds = holdsOf(cfg, b)
		f.bindings[g] = b
	}
	return b
}

// infer returns the group that a call stream belongs to, or nil if none stands out.
func (f *inferrer) infer(it *item, payload bitio.Reader) (*schema.Group, schema.Rule) {
	f.fits = f.fits[:0]
	f.budget -= len(it.view.calls) / groupsPerFit
	// The class of the object's properties wins if it fits, so try that alone first.
	for _, g := range it.view.calls {
		class := it.labels.properties
		if len(g.Path) == len(class)+len("_ClassNetCache") && strings.HasPrefix(g.Path, class) &&
			f.fit(it.view, g, payload) {
			return g, schema.ByProperties
		}
	}
	for _, g := range it.view.calls {
		if f.budget < 0 {
			break
		}
		if f.fit(it.view, g, payload) {
			f.fits = append(f.fits, g)
		}
	}
	f.budget -= 16 * len(f.fits)
	if f.budget < 0 {
		return nil, ""
	}
	return schema.Choose(f.fits, it.labels.calls, it.labels.properties)
}

func (f *inferrer) fit(v *view, g *schema.Group, payload bitio.Reader) bool {
	f.budget--
	stream := netrep.Calls(payload, len(g.Slots))
	var rec netrep.Record
	for stream.Next(&rec) {
		if int(rec.Handle) >= len(g.Slots) || g.Slots[rec.Handle].Name == "" {
			return false
		}
		f.budget -= 1 + rec.Bits.Left()/64
		if !v.types.Fits(g.Path, rec.Handle, rec.Bits) {
			return false
		}
	}
	return !stream.Broken()
}
