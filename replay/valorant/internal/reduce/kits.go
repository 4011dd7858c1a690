package reduce

import (
	_ "embed"
	"strconv"
	"strings"
	"sync"

	"github.com/debrief-go/debrief/replay/internal/tsv"
)

var (
	//go:embed facts/abilities.tsv
	abilityTable string
	//go:embed facts/ability-actors.tsv
	abilityActorTable string
)

// ability is one of an agent's abilities. Where it is unknown the pointer is nil.
type ability struct {
	name string
	slot int
	cost *int // of a charge: 0 if it cannot be bought, nil for an ultimate or if unknown
}

func (a *ability) displayName() string {
	if a == nil {
		return ""
	}
	return a.name
}

// kitSlot is a slot of an agent, whose code name is in lower case.
type kitSlot struct {
	agent string
	slot  int
}

// abilityActor is a class that an ability puts in the world.
type abilityActor struct {
	kind    string
	ability *ability
}

// kitTables are what is known of the agents' abilities. Classes are in lower case.
type kitTables struct {
	byPrefix map[string]*ability // by how the class of its item begins
	lengths  [128]bool           // of those prefixes
	bySlot   map[kitSlot]*ability
	actors   map[string]abilityActor
}

var kits = sync.OnceValue(func() *kitTables {
	k := &kitTables{byPrefix: map[string]*ability{}, bySlot: map[kitSlot]*ability{}, actors: map[string]abilityActor{}}
	for _, row := range tsv.All(abilityTable) {
		agent, prefix := strings.ToLower(row[0]), strings.ToLower(row[2])
		a := &ability{name: row[3], slot: *wholeCell(row[1]), cost: wholeCell(row[4])}
		k.byPrefix[prefix], k.lengths[len(prefix)], k.bySlot[kitSlot{agent, a.slot}] = a, true, a
	}
	for _, row := range tsv.All(abilityActorTable) {
		actor := abilityActor{kind: row[3]}
		if slot := wholeCell(row[2]); slot != nil {
			actor.ability = k.bySlot[kitSlot{strings.ToLower(row[1]), *slot}]
		}
		k.actors[strings.ToLower(row[0])] = actor
	}
	return k
})

// wholeCell returns the number in a table's cell, or nil if it is empty.
func wholeCell(cell string) *int {
	n, err := strconv.Atoi(cell)
	if err != nil {
		return nil
	}
	return &n
}

// abilityOfItem returns the ability whose item has a class.
func abilityOfItem(class string) *ability {
	k, class := kits(), strings.ToLower(class)
	for n := min(len(class), len(k.lengths)-1); n > 0; n-- {
		if k.lengths[n] && k.byPrefix[class[:n]] != nil {
			return k.byPrefix[class[:n]]
		}
	}
	return nil
}

// abilityOfClass returns the ability that a class is the item of, or was made by.
func abilityOfClass(class string) *ability {
	if a := abilityOfItem(class); a != nil {
		return a
	}
	return kits().actors[strings.ToLower(class)].ability
}

// abilityInSlot returns what the agent of a pawn's class path has in a slot.
func abilityInSlot(pawnPath string, slot int) *ability {
	agent, _ := agentFolder(strings.ToLower(pawnPath))
	return kits().bySlot[kitSlot{agent, slot}]
}

// agentFolder splits a class path into an agent's code name and the rest. Both are
// empty for a path outside the characters' folder.
func agentFolder(path string) (agent, rest string) {
	const n = len(charactersFolder)
	if len(path) >= n && strings.EqualFold(path[:n], charactersFolder) {
		agent, rest, _ = strings.Cut(path[n:], "/")
	}
	return agent, rest
}
