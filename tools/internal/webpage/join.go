package webpage

import (
	"io/fs"
	"regexp"
	"strings"
)

// join makes one script of a JavaScript module and those that it imports. They share a
// scope, so a name that two of them declare is an error when the page loads. The forms
// are those of the viewer's modules, to which ESLint keeps these too.
func join(files fs.FS, entry string) (string, error) {
	imports := regexp.MustCompile(`(?m)^import \{[\w\s,]*\} from "\./([\w.]+)";\n`)
	exports := regexp.MustCompile(`(?m)^export `)
	var script strings.Builder
	seen := map[string]bool{}

	var add func(file string) error
	add = func(file string) error {
		if seen[file] {
			return nil
		}
		seen[file] = true
		source, err := fs.ReadFile(files, file)
		if err != nil {
			return err
		}
		for _, m := range imports.FindAllSubmatch(source, -1) {
			if err := add(string(m[1])); err != nil {
				return err
			}
		}
		script.Write(exports.ReplaceAll(imports.ReplaceAll(source, nil), nil))
		return nil
	}
	err := add(entry)
	return script.String(), err
}
