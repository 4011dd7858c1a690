package web

import (
	"testing"
	"testing/fstest"
)

func TestLink(t *testing.T) {
	files := fstest.MapFS{
		"w/main.js": {Data: []byte("import { a } from \"./a.js\";\nimport {\n  B,\n} from \"./b.js\";\nuse(a, B);\n")},
		"w/a.js":    {Data: []byte("import { B } from \"./b.js\";\nexport const a = new B();\n")},
		"w/b.js":    {Data: []byte("export class B {}\nexport async function c() {}\n")},
	}
	const want = `
"use strict";
const modules = {};
modules["b.js"] = (() => {
class B {}
async function c() {}
return { B, c };
})();
modules["a.js"] = (() => {
const { B } = modules["b.js"];
const a = new B();
return { a };
})();
modules["main.js"] = (() => {
const { a } = modules["a.js"];
const {
  B,
} = modules["b.js"];
use(a, B);
return {  };
})();
`
	if got, err := link(files, "w/main.js"); got != want || err != nil {
		t.Errorf("got %s, %v", got, err)
	}
	delete(files, "w/b.js")
	if _, err := link(files, "w/main.js"); err == nil {
		t.Error("a missing module is no error")
	}
}
