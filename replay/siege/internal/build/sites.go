package build

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/debrief-go/debrief/replay/match"
	"github.com/debrief-go/debrief/replay/siege/internal/round"
	"github.com/debrief-go/debrief/replay/siege/names"
)

// addSite names the round's site. The table of sites comes first, so that a site has one name in every language.
func (b *builder) addSite() {
	written := strings.Join(b.Site, ", ")
	name, floor := names.Site(b.Header.Map, b.Bombs)
	site := match.Site{Round: b.number, Site: cmp.Or(name, written)}
	var bombs [2]*match.Point // beside Bombs
	for _, p := range b.Placements {
		if i := slices.Index(b.Bombs[:], p.Entity); i >= 0 && p.Kind == round.Bomb {
			bombs[i] = point(&p.Position)
		}
		switch p.Bomb {
		case 1:
			site.Bomb1 = point(&p.Position)
		case 2:
			site.Bomb2 = point(&p.Position)
		}
	}
	if p, q := bombs[0], bombs[1]; p != nil && q != nil {
		site.SiteID = fmt.Sprintf("%d-%d-%d", b.Header.Map, b.Bombs[0], b.Bombs[1])
		site.Center = &match.Point{X: tidy((p.X + q.X) / 2), Y: tidy((p.Y + q.Y) / 2), Z: tidy((p.Z + q.Z) / 2)}
		site.Floor = names.Floor(b.Header.Map, site.Center.Z)
	}
	site.Floor = cmp.Or(site.Floor, floor, round.FloorIn(written))
	if site.Floor == "" && b.Level > 0 {
		site.Floor = fmt.Sprint("level ", b.Level)
	}
	if site != (match.Site{Round: b.number}) {
		b.m.Sites = append(b.m.Sites, site)
	}
}

// nameSites gives all rounds on a site the first name that any of them has for it.
func nameSites(m *match.Match) {
	named := map[string]match.Site{} // by id
	for _, s := range slices.Backward(m.Sites) {
		if s.SiteID != "" && s.Site != "" {
			named[s.SiteID] = s
		}
	}
	byRound := map[int]string{}
	for i := range m.Sites {
		s := &m.Sites[i]
		if first, ok := named[s.SiteID]; ok {
			s.Site, s.Floor = first.Site, first.Floor
		}
		byRound[s.Round] = s.Site
	}
	for i := range m.Rounds {
		m.Rounds[i].Site = byRound[m.Rounds[i].Round]
	}
	for i := range m.Objectives {
		m.Objectives[i].Site = byRound[m.Objectives[i].Round]
	}
}
