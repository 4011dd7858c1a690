// Package filekind tells files apart by their names.
package filekind

import (
	"slices"
	"strings"
)

// HasExtension reports whether a name, in any letter case, ends in one of some lower-case extensions.
func HasExtension(name string, extensions ...string) bool {
	name = strings.ToLower(name)
	return slices.ContainsFunc(extensions, func(e string) bool { return strings.HasSuffix(name, e) })
}

// IsArchiveName reports whether a file is named as an archive of any kind.
func IsArchiveName(name string) bool {
	return HasExtension(name, ".zip", ".rar", ".7z", ".tar", ".tgz", ".tar.gz", ".tar.xz", ".tar.bz2")
}
