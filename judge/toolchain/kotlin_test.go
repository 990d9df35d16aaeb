package toolchain

import (
	"maps"
	"testing"
)

// The compiler takes seconds, so it runs only for the bundled solution and the library's program.
func TestKotlinClassToRun(t *testing.T) {
	const static = "@JvmStatic fun main(a: Array<String>) {}"
	for text, want := range map[string]string{
		"fun main() {}": "Main_solutionKt",
		"package uva.`in`\nclass A { fun main() {} }\nfun main() {}":     "uva.in.Main_solutionKt",
		"@file:JvmName(\"Fire\")\npackage a;\nfun main() {}":             "a.Fire",
		"object Fire { val s = \"}\"\n" + static + "}":                   "Fire",
		"class P(val r: Int)\nclass A { companion object {" + static:     "A",
		"class A { class P\ncompanion object B {" + static:               "A",
		"class A { object B : Runnable {" + static:                       "A$B",
		"class A { fun main() {} } // fun main() {}":                     "",
		"val s = \"\"\"\\\"\"\"\nval c = '{'\nsuspend fun main() = Unit": "Main_solutionKt",
	} {
		kotlin := &Language{Extensions: []string{".kt"}}
		build := newLayout(Source{Files: []File{{"11624 fire!.kt", []byte(text)}}}, kotlin)
		prepareKotlin(build)
		if build.values.Class != want || (build.problem != "") != (want == "") {
			t.Errorf("%q runs %q, want %q (%s)", text, build.values.Class, want, build.problem)
		}
	}
}

func TestKotlinDeclarations(t *testing.T) {
	const text = `package lib.grid
data class Cell(val row: Int) {
    fun inner() {}
}
const val WALL = '#'
inline fun <T> List<T>.second() = this[1]
// fun absent() {}`
	want := map[string]bool{"lib": false, "grid": false, "Cell": true, "WALL": true, "second": true}
	if got := kotlinNames(File{"a.kt", []byte(text)}); !maps.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}
