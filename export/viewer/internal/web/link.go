package web

import (
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"strings"
)

// link joins a JavaScript module and those that it imports into one script, as a
// page opened from disk cannot import files. Each module keeps a scope of its
// own. It knows two forms, both at the start of a line, and no cycles:
//
//	import { a, b } from "./name.js";
//	export const a = ...    // or class, function, async function
func link(files fs.FS, entry string) (string, error) {
	imports := regexp.MustCompile(`(?m)^import (\{[\w\s,]*\}) from "\./([\w.]+)";$`)
	exports := regexp.MustCompile(`(?m)^export ((?:const|class|function|async function) (\w+))`)
	script := []byte("\n\"use strict\";\nconst modules = {};\n")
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
			if err := add(path.Join(path.Dir(file), string(m[2]))); err != nil {
				return err
			}
		}
		var names []string
		for _, m := range exports.FindAllSubmatch(source, -1) {
			names = append(names, string(m[2]))
		}
		source = exports.ReplaceAll(imports.ReplaceAll(source, []byte(`const $1 = modules["$2"];`)), []byte("$1"))
		script = fmt.Appendf(script, "modules[%q] = (() => {\n%sreturn { %s };\n})();\n", path.Base(file), source,
			strings.Join(names, ", "))
		return nil
	}
	err := add(entry)
	return string(script), err
}
