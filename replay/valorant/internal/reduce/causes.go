package reduce

import (
	"cmp"
	"strings"

	"github.com/debrief-go/debrief/replay/match"
)

// source is what did some damage.
type source struct {
	name  string
	cause match.Cause
}

// means are the GUIDs that can tell a source, any of which may be 0.
type means struct{ equippable, causer, damageType uint32 }

// sourceOf prefers the item to the damage type, since only one real type is known.
func (b *builder) sourceOf(m means) source {
	unknown := source{cause: match.CauseOther}
	for _, guid := range [...]uint32{m.equippable, m.causer, m.damageType} {
		if guid == 0 || b.bodyOf[guid] != nil {
			continue
		}
		if cause := b.causeOfItem(guid); cause != "" {
			return source{b.item(guid), cause}
		}
		unknown.name = cmp.Or(unknown.name, b.item(guid))
	}
	class := b.classOf(m.damageType)
	for _, row := range facts().damageTypes {
		if how, pattern := row[0], row[1]; class == pattern || how == "contains" && containsFold(class, pattern) {
			return source{row[3], causeOfCategory(row[2])}
		}
	}
	return unknown
}

// causeOfItem returns the cause that an actor or a class stands for, or "".
func (w *world) causeOfItem(guid uint32) match.Cause {
	class, path := w.classOf(guid), w.pathOf(guid)
	if row := equippableOf(class); row != nil {
		return causeOfCategory(row[2])
	}
	if strings.HasPrefix(path, charactersFolder) && !strings.Contains(path, "/_Core/") {
		return match.CauseAbility
	}
	if strings.HasPrefix(path, "/Game/Equippables/Guns/") && !strings.HasPrefix(class, "DmgType") {
		return match.CauseWeapon
	}
	return ""
}

// causeOfCategory takes a category of the table of equippables, or a kind of damage type.
func causeOfCategory(category string) match.Cause {
	switch category {
	case "unarmed", "armor":
		return ""
	case "bomb", "spike":
		return match.CauseObjective
	case "melee", "ability", "fall":
		return match.Cause(category)
	}
	return match.CauseWeapon
}

func containsFold(s, lowerCase string) bool { return strings.Contains(strings.ToLower(s), lowerCase) }
