package decode

import (
	"cmp"
	"slices"
	"strings"

	"github.com/debrief-go/debrief/bitio"
)

const (
	maxStructs       = 128 // elements in one array
	maxLayoutMembers = 8
)

// structLayout is an array of small structs that is read whole or not at all,
// apart from members that it does not list, which a patch can add at any time.
// Its members are in the order of their rows.
type structLayout struct{ members []structMember }

type structMember struct {
	declared string        // "" for the element's index, which is not on the wire
	shownAs  *Name         // nil for a member that gives no row
	inner    *structLayout // for a member that is an array of structs itself
	choice
}

// structLayout returns the layout of the property with this name, or nil.
func (p *Plan) structLayout(name string) *structLayout {
	m := func(declared, shownAs string, c code) structMember {
		shown := p.family.names.intern(cmp.Or(shownAs, declared))
		return structMember{declared: declared, shownAs: shown, choice: p.choice(Type{code: c})}
	}
	switch class := cmp.Or(p.alias, p.label.Text); {
	case name == "RoundResults" && strings.Contains(class, "BombGameState"):
		teams := m("TeamResults", "", array)
		teams.inner = &structLayout{[]structMember{
			m("TeamName", "", fName), m("TeamNumber", "", int32Bits), m("TeamRole", "", teamRole),
			m("TeamOutcome", "", enumByte),
		}}
		return &structLayout{[]structMember{
			m("", "RoundNumber", int32Bits), m("WinningTeam", "", fName), m("WinningTeamRole", "", teamRole),
			m("RoundResult", "", roundOutcome), m("WinningTeamMode", "", enumByte), teams,
			{declared: "EliminatedTeams"},
		}}
	case name == "TeamEconomy" && strings.Contains(class, "BombGameState"):
		return &structLayout{[]structMember{
			m("", "Index", int32Bits), m("241", "ReplicationId", objectGUID),
			m("LoadoutValue", "", int32Bits), m("AverageLoadoutValue", "", int32Bits),
		}}
	case name == "RoundInfos" && strings.Contains(class, "OwnerExclusivePlayerInfo"):
		return &structLayout{[]structMember{
			m("RoundNumber", "", int32Bits),
			m("StartOfRoundMoney", "", int32Bits), m("StartOfRoundLoadoutValue", "", int32Bits),
			m("EndOfRoundMoney", "", int32Bits), m("EndOfRoundLoadoutValue", "", int32Bits),
		}}
	}
	return nil
}

// structs appends the rows of a struct array, or none if anything is amiss.
func (d *Decoder) structs(p *Plan, f *field, r bitio.Reader) {
	before := len(d.Rows)
	fault := d.readStructs(p, f.structs, f.name, r)
	switch c := &d.Counters; {
	case fault != "":
		d.Rows = d.Rows[:before]
		c.StructBlobsFailed++
		if c.StructFirstError == "" {
			c.StructFirstError = f.declared.Text + ": " + fault
		}
	case len(d.Rows) > before:
		c.StructBlobs++
	}
}

func (d *Decoder) readStructs(p *Plan, layout *structLayout, path *Name, r bitio.Reader) (fault string) {
	length := r.Packed()
	for elements := 0; ; elements++ {
		index, ok := nextElement(&r, length)
		switch {
		case length > maxStructs || ok && elements == maxStructs || d.size() >= d.limit:
			return "too many elements"
		case !ok && !r.Done():
			return "the array does not fill its window"
		case !ok:
			return ""
		}
		if fault := d.readStruct(p, layout.members, path, &r, index); fault != "" {
			return fault
		}
	}
}

func (d *Decoder) readStruct(p *Plan, layout []structMember, path *Name, r *bitio.Reader, index uint32) (fault string) {
	var sent [maxLayoutMembers]member // the last of each
	var isSent [maxLayoutMembers]bool
	var m member
	members, skipped := 0, 0
	for ; m.next(r); members++ {
		name := p.group.name(m.handle)
		at := slices.IndexFunc(layout, func(s structMember) bool { return s.declared == name })
		switch {
		case members == maxMembers:
			return "too many members"
		case name == "" || at < 0:
			skipped++
		default:
			sent[at], isSent[at] = m, true
		}
	}
	d.Counters.StructMembersSkipped += int64(skipped)
	if skipped > 0 && skipped == members {
		return "" // a bare index would claim that the element was understood
	}
	for i := range layout {
		s := &layout[i]
		var v Value
		switch {
		case s.declared == "":
			v = Value{typ: s.typ, scalar: uint64(index)}
			d.addMember(p.memberName(path, index, s.shownAs), NoHandle, &v, s.name)
		case !isSent[i] || s.shownAs == nil:
		case s.inner != nil:
			if fault := d.readStructs(p, s.inner, p.memberName(path, index, s.shownAs), sent[i].bits); fault != "" {
				return fault
			}
		case v.read(s.typ, &sent[i].bits, nil, 0):
			d.addMember(p.memberName(path, index, s.shownAs), sent[i].handle, &v, s.name)
		default:
			return s.declared + " does not decode"
		}
	}
	return ""
}
