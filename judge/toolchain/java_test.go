package toolchain

import (
	"slices"
	"testing"
)

func TestJavaPreviewsOnlyForAShortMain(t *testing.T) {
	for _, tt := range []struct {
		compiler, text string
		previews       bool
	}{
		{"javac 21.0.9", "void main() {}", true},
		{"javac 24", "class A { public void main(String[] a) {} }", true},
		{"javac 21.0.9", "class A { public static void main(String[] a) {} void main() {} }", false},
		{"javac 17.0.21", "void main() {}", false},
		{"javac 25.0.2", "void main() {}", false},
	} {
		java := &Language{Extensions: []string{".java"}}
		build := newLayout(Source{Files: []File{{"a.java", []byte(tt.text)}}}, java)
		prepareJava(build)
		build.previewShortMain(tt.compiler)
		if slices.Contains(build.values.Sources, "--enable-preview") != tt.previews {
			t.Errorf("%+v is compiled with %v", tt, build.values.Sources)
		}
	}
}
