package reduce

import (
	"cmp"
	_ "embed"
	"strconv"
	"strings"
	"sync"

	"github.com/debrief-go/debrief/replay/internal/tsv"
	"github.com/debrief-go/debrief/replay/valorant/internal/agents"
)

// These tables age with each patch, so a key that they lack is passed through.
var (
	//go:embed facts/equippables.tsv
	equippableTable string
	//go:embed facts/ability-statistics.tsv
	statisticTable string
	//go:embed facts/status-effects.tsv
	statusTable string
	//go:embed facts/persistent-effects.tsv
	effectTable string
	//go:embed facts/damage-types.tsv
	damageTypeTable string
	//go:embed facts/regions.tsv
	regionTable string
)

// factTables are the tables without their header lines.
type factTables struct {
	equippables, statistics        map[string][]string // by key in lower case
	statuses, effects, damageTypes [][]string          // the first match wins
}

var facts = sync.OnceValue(func() *factTables {
	return &factTables{
		equippables: keyed(equippableTable, itemKey),
		statistics:  keyed(statisticTable, strings.ToLower),
		statuses:    tsv.All(statusTable),
		effects:     tsv.All(effectTable),
		damageTypes: tsv.All(damageTypeTable),
	}
})

func keyed(table string, key func(string) string) map[string][]string {
	rows := map[string][]string{}
	for _, row := range tsv.All(table) {
		rows[key(row[0])] = row
	}
	return rows
}

// itemKey is the same for an item's class, package and default object.
func itemKey(path string) string {
	return strings.TrimSuffix(strings.ToLower(className(path)), "_c")
}

const charactersFolder = "/Game/Characters/"

// agentOf returns the name and the id of the agent whose pawn has a class path.
// An unknown agent has its code name and no id.
func agentOf(path string) (name, id string) {
	code, _ := agentFolder(path)
	if code == "" {
		return className(path), ""
	}
	if agent, known := agents.Find(code); known {
		return agent.Name, agent.ID
	}
	return code, ""
}

// equippableOf returns the row of a weapon's class, or nil.
func equippableOf(class string) []string {
	if class == plantedSpike {
		class = carriedSpike
	}
	return facts().equippables[itemKey(class)]
}

// itemName returns the display name of a weapon's or an ability's class, or else the class.
func itemName(class string) string {
	if row := equippableOf(class); row != nil {
		return row[1]
	}
	return cmp.Or(abilityOfClass(class).displayName(), class)
}

// item names the weapon or ability that has a GUID.
func (w *world) item(guid uint32) string { return itemName(w.classOf(guid)) }

// knownRegions returns the callouts of a map's regions, by the name of the object that a
// player's CurrentRegion refers to. Few are known.
func knownRegions(mapID string) map[string]string {
	callouts := map[string]string{}
	for row := range tsv.Rows(regionTable) {
		if strings.EqualFold(row[0], mapID) {
			callouts[row[1]] = row[2] + " " + row[3]
		}
	}
	return callouts
}

func statisticName(id int) string {
	if row := facts().statistics[strconv.Itoa(id)]; row != nil {
		return row[1]
	}
	return strconv.Itoa(id)
}

// pick returns the name of an enum's value, or "" for one that has none.
func pick(value int, names ...string) string {
	if value < 0 || value >= len(names) {
		return ""
	}
	return names[value]
}
