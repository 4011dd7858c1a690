package main

import (
	"fmt"
	"go/types"
	"slices"
	"strings"
)

// promises returns what a program can rely on in pkg. That is its description, and what an
// addition can break: that a type is comparable, and how many methods an interface asks for.
// That a type is an alias of an internal one is left out, as no program can tell.
func promises(pkg *types.Package) []string {
	lines := describe(pkg)
	d := describer{pkg: pkg}
	for _, name := range pkg.Scope().Names() {
		o, isType := pkg.Scope().Lookup(name).(*types.TypeName)
		if !isType || !o.Exported() {
			continue
		}
		t := types.Unalias(o.Type())
		if named, ok := t.(*types.Named); ok && strings.Contains(named.Obj().Pkg().Path()+"/", "/internal/") {
			lines = slices.DeleteFunc(lines, func(line string) bool { return line == "type "+name+" = "+d.text(t) })
			for i := range lines {
				lines[i] = strings.ReplaceAll(lines[i], d.text(t), name)
			}
		}
		if methods, ok := t.Underlying().(*types.Interface); ok {
			lines = append(lines, fmt.Sprintf("type %s asks for %d methods", name, methods.NumMethods()))
		} else if types.Comparable(t) {
			lines = append(lines, fmt.Sprintf("type %s is comparable", name))
		}
	}
	return lines
}

// keeps is an error if a released promise is not among the current ones.
func keeps(released, current []string) error {
	broken := slices.DeleteFunc(slices.Clone(released), func(line string) bool { return slices.Contains(current, line) })
	if len(broken) == 0 {
		return nil
	}
	return fmt.Errorf("these were released, and programs that use them would no longer compile:\n%s", strings.Join(broken, "\n"))
}
