package stats

import (
	"cmp"
	"math"

	"github.com/debrief-go/debrief/replay/match"
)

// addPlant counts whether the attackers planted, where and when, and who then won.
// The sides are never added together: a site is held in attack and retaken in defense.
func (t *TeamTotals) addPlant(s scope, r *played) {
	if s.side == All {
		return
	}
	sites := s.places(r.siteKey())
	switch {
	case r.game == match.Siege: // where a round has its site, plant or no plant
		for _, site := range sites {
			t.rate(s, Planted, site, All, r.own.Planted)
		}
	case r.own.Planted:
		t.share(s, Planted, sites...)
	default:
		t.share(s, Planted)
		t.claim(s, Planted, All, false) // never planting is a figure too
	}
	if !r.own.Planted {
		return
	}
	for _, site := range sites {
		t.rate(s, WonAfterPlant, site, All, r.won)
		if r.own.PlantSeconds != nil {
			c := t.counter(teamKey{s, Planted, site, All})
			c.timed++
			c.ms += int64(math.Round(*r.own.PlantSeconds * 1000))
		}
	}
}

// siteKey is what a site is counted under until [TeamTotals.Rows] names it. One
// recording can lack a Siege site's name, and another have it in another language.
func (r *played) siteKey() string { return cmp.Or(r.site.SiteID, r.own.Site) }

// addSite counts a Siege round by the site that the defenders chose.
func (t *TeamTotals) addSite(r *played) {
	if r.game != match.Siege {
		return
	}
	site, name := r.siteKey(), r.own.Site
	t.share(r.scope, SitePlayed, site)
	t.rate(r.scope, WonOnSite, site, All, r.won)
	// Of several names the first in order is kept, which prefers Latin letters.
	if known := t.siteNames[site]; name != "" && (known == "" || name < known) {
		t.siteNames[site] = name
	}
}

// nameSite returns a key's value, with a name for a site's id if any match had one.
func (t *TeamTotals) nameSite(key teamKey) string {
	switch key.statistic {
	case Planted, WonAfterPlant, SitePlayed, WonOnSite:
		return cmp.Or(t.siteNames[key.value], key.value)
	default:
		return key.value
	}
}

// addSpawns counts a round once for each spawn that any of the team's attackers chose.
func (t *TeamTotals) addSpawns(r *played) {
	if len(r.spawns) == 0 {
		return
	}
	t.share(r.scope, SpawnUsed, r.spawns...)
	for _, spawn := range r.spawns {
		t.rate(r.scope, WonFromSpawn, spawn, All, r.won)
	}
}
