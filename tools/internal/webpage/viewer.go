package webpage

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/debrief-go/debrief/export/viewer"
	"github.com/debrief-go/debrief/replay/match"
)

// viewerParts are what the page must know of the match pages that it shows. They are the same for every match.
type viewerParts struct {
	scripts, styles string // the sources that their policy allows
	colours         string // their style's rule for :root
}

// askViewer takes the parts from the page of an empty match.
func askViewer() (viewerParts, error) {
	var page strings.Builder
	err := viewer.Write(&page, &match.Match{Rounds: []match.Round{{Round: 1}}}, viewer.Options{})
	find := func(pattern string) string {
		found := regexp.MustCompile(pattern).FindStringSubmatch(page.String())
		if found == nil {
			err = errors.Join(err, fmt.Errorf("the viewer's page has nothing like %s", pattern))
			return ""
		}
		return found[1]
	}
	parts := viewerParts{find(`script-src ([^;"]+)`), find(`style-src ([^;"]+)`), find(`(:root \{[^}]+\})`)}
	return parts, err
}
