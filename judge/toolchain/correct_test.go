package toolchain_test

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"firejudge/judge"
	"firejudge/judge/judgetest"
)

func TestStandards(t *testing.T) {
	t.Parallel()
	j := judgetest.New(t, patient)
	for _, tt := range []struct{ name, text, standard string }{
		{"plain.cpp", "#if !defined ONLINE_JUDGE || !defined __OPTIMIZE__\n#error\n#endif\n" + sevenCPP, "gnu++17"},
		{"concept.cpp", "template <class> concept Any = true;\n" + sevenCPP, "gnu++20"},
		{"byte.cpp", "#include <cstddef>\nusing namespace std; typedef char byte; byte b;\n" + sevenCPP, "gnu++14"},
		{"gets.cpp", "#include <cstdio>\nint main() { char s[9]; puts(gets(s)); }", "gnu++11"},
		{"keyword.cpp", "int constexpr;\n" + sevenCPP, "gnu++98"},
		{"keyword.c", "int restrict = 1;\n" + sevenC, "gnu17"},
		{"index.c", "#include <string.h>\nint index;\n" + sevenC, "c99"},
		{"keyword.rs", `fn main() { let async = 7; println!("{}", async); }`, "2015"},
		{"result.pas", "function f: integer; begin result := 7 end; begin writeln(f) end.", "objfpc"},
	} {
		t.Run(tt.name, func(t *testing.T) {
			t.Parallel()
			if r := expect(t, j, judgetest.Solution(t, tt.name, tt.text),
				judge.Accepted); r.Build.Standard != tt.standard {
				t.Errorf("built as %s, want %s", r.Build.Standard, tt.standard)
			}
		})
	}
	t.Run("none builds", func(t *testing.T) {
		t.Parallel()
		r := expect(t, j, judgetest.Solution(t, "mine.c", "int main() { return absent; }"),
			judge.CompileError)
		if r.Build.Standard != "gnu17" || !strings.Contains(r.Build.Messages, "mine.c:1:") {
			t.Errorf("want the default's messages under the author's file name, got %+v", r.Build)
		}
	})
}

func TestHoweverSaved(t *testing.T) {
	t.Parallel()
	utf16 := func(order unicode.Endianness, text string) string {
		saved, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(text)
		if err != nil {
			t.Fatal(err)
		}
		return saved
	}
	const gbk, big5 = "\xbb\xf0\xd4\xd6\xc2\xa1\xb0", "\xa6\xa8\xa5\x5c"
	expectAll(t, judgetest.New(t, patient), judge.Accepted, map[string]files{
		"spaces and quotes": {`11624 - "Joe's" Fire!.CPP`, sevenCPP},
		"a leading dash":    {"-o.c", sevenC},
		"an at sign":        {"@пожар.c", sevenC},
		"C in a .C":         {"A.C", "int class;\n" + sevenC},
		"C++ in a .C":       {"A.C", sevenCPP},
		"a Go test's name":  {"x_test.go", sevenGo},
		"another system's":  {"_x_windows.go", "\ufeff//go:build ignore\n\n// " + gbk + "\n" + sevenGo},
		"a module's name":   {"queue.py", "from queue import Queue\nprint(7)"},
		"no crate's name":   {"11624 fire!.v2.RS", "// " + gbk + "\r\nfn main() { println!(\"7\"); }"},
		"a unit's name":     {"system.PAS", "\ufeffbegin writeln(7) end."},
		"UTF-16LE":          {"a.c", utf16(unicode.LittleEndian, "// 火\r\n"+sevenC)},
		"UTF-16BE":          {"a.py", utf16(unicode.BigEndian, "# coding: utf-16\r\nprint(7) # 火")},
		"a BOM and a #!":    {"a.js", "\ufeff#!/usr/bin/env node\r\nconsole.log(7)"},
		"Big5's backslash":  {"a.c", "// " + big5 + "\r\nint n;\r\nint *p = &n;\n" + sevenC},
		"GBK, undeclared":   {"a.py", "# " + gbk + "\r\nprint(7)"},
		"GBK, declared":     {"a.py", "#!/usr/bin/python\n# -*- coding: gbk -*-\ns = '\xe0\xa1\xa1\xa1'\nprint(7)"},
		"Latin-1 and CR": {"a.java",
			"// " + gbk + "\rpublic class B { int a\xf1o; char c = '\xe9';\r" + javaMain + "}"},
		"Ctrl-Z": {"a.c", sevenC + "\x1a"},
	})
}

func TestHoweverWritten(t *testing.T) {
	t.Parallel()
	expectAll(t, judgetest.New(t, patient), judge.Accepted, map[string]files{
		"1 GB untouched": {"a.cpp",
			"#include <cstdio>\nvolatile int a[250000000];\nint main() { a[9] = 7; printf(\"%d\", a[9]); }"},
		"3 GB untouched": {"a.cpp", `#include <iostream>
			volatile int a[400000000], b[400000000], n;
			int main() { a[9] = 3; b[9] = 4; std::cout << a[9] + b[9] + n; }`},
		"a name from libc": {"a.c",
			"int puts(const char *); int _IO_puts = 1, abort[9];\nint main(void) { puts(\"7\"); }"},
		"threads and exceptions": {"a.cpp", `#include <cstdio>
			#include <thread>
			int main() { std::thread([] { try { throw 7; } catch (int n) { printf("%d", n); } }).join(); }`},
		"C's stdin": {"a.c", `#include <stdio.h>
			#include <sys/mman.h>
			int main() { char *p = mmap(0, 2, PROT_READ, MAP_PRIVATE, 0, 0);
				freopen("/dev/stdin", "r", stdin); putchar(getchar() & *p); }`},
		"Python's stdin": {"a.py", `import io, mmap, os, sys, fileinput
ways = [lambda: open(0, closefd=False).read(), lambda: open("/dev/stdin").read(), sys.stdin.buffer.read, input,
    lambda: io.BytesIO(os.read(0, os.fstat(0).st_size)).readline(), lambda: next(fileinput.input()),
    lambda: mmap.mmap(0, 0, access=mmap.ACCESS_READ).readline()]
for way in ways:
    os.lseek(0, 0, 0)
    assert int(way()) == 7
os.write(1, b"7")
exit()`},
		"Python's setrlimit": {"a.py", `from resource import *
setrlimit(RLIMIT_STACK, (1 << 29, -1))
setrlimit(RLIMIT_STACK, (RLIM_INFINITY, RLIM_INFINITY))
print(7)`},
		"Node's descriptor": {"a.js", `console.log(+require("fs").readFileSync(0, "utf8"))`},
		"Node's /dev/stdin": {"a.js",
			`n = +require("fs").readFileSync("/dev/stdin"); require("fs").writeSync(1, "" + n)`},
		"Node's readline": {"a.cjs",
			`require("readline").createInterface({input: process.stdin}).on("line", console.log)`},
		"an ES module":    {"a.js", `import fs from "node:fs"; console.log(+fs.readFileSync(0))`},
		"top-level await": {"a.mjs", `console.log(await (Promise.resolve(7)))`},

		"Java's public class": {"11624.java",
			"package uva.fire;\nclass Test {" + javaDecoy + "}\npublic final class Fire {" + javaMain + "}"},
		"Java's file name": {"Fire.java", "class Test {" + javaDecoy + "}\nclass Fire {" + javaMain + "}"},
		"Java's nested main": {"a.java",
			"public class Größe { interface 火 { static void main(String... a) { System.out.println(7); } } }"},
		"Java's newer syntax": {"a.java", `record P<T>(T x) { void main(int n) {} } // public class No {
			public @SuppressWarnings({"a", "b"}) class Box<T extends Comparable<T>> {
				String s = """
					\""" } public class No { """; char c = '}'; Object o = Box.class;
				public static void main(@SuppressWarnings({"c"}) final String a[]) throws Exception {
					System.out.println(new java.util.Scanner(new java.io.File("/dev/stdin")).nextInt());
				}
			}`},
	})
}

func TestSeveralFiles(t *testing.T) {
	t.Parallel()
	expectAll(t, judgetest.New(t, patient), judge.Accepted, map[string]files{
		"C++": {
			"src/main.cpp", "#include <cstdio>\n#include \"grid.h\"\n#include \"..\\Lib\\One.cpp\"\n" +
				"int main() { printf(\"%d\", six() + one()); }",
			"include/grid.h", "int six();", "src/deep/-grid.Cpp", "#include <grid.h>\nint six() { return 6; }",
			"lib/one.cpp", "int one() { return 1; }",
		},
		"C without extern": {
			"main.c", "#include \"n.h\"\nint putchar(int);\nint main() { set(); putchar(n); }",
			"n.h", "int n; void set(void);", "n.c", "#include \"n.h\"\nvoid set(void) { n = '7'; }",
		},
		"Java": {
			"src/app/App.java", "package app; public class App { public static void main(String[] a) { " +
				"System.out.println(lib.N.n); } }",
			"src/lib/N.java", "package lib; public class N { public static int n = 7; " + javaDecoy + "}",
			"src/module-info.java", "module fire {}",
		},
		"Python": {
			"src/main.py", "N = 7\nif __name__ == '__main__':\n    from lib import grid\n    print(grid.N)",
			"src/lib/grid.py", "from main import N",
		},
		"Go": {
			"main.go", "package main\nimport \"os\"\nfunc main() { os.Stdout.WriteString(n) }",
			"n.go", "package main\nconst n = \"7\"", "n_test.go", "package main_test",
		},
		"Rust": {
			"src/main.rs", `mod grid; fn main() { println!("{}", grid::cell::N); }`,
			"src/grid/mod.rs", "pub mod cell;", "src/grid/cell.rs", "pub const N: i32 = 7;",
		},
		"CommonJS": {"main.js", `console.log(require("./lib/n"))`, "lib/n.js", "module.exports = 7"},
		"ES modules": {"main.js", `import n from "./n.js"; console.log(n)`, "n.js", "export default 7",
			"package.json", `{"type": "module"}`},
		"Pascal": {
			"src/main.pas", "uses mygrid; begin writeln(n) end.",
			"units/MyGrid.pas", "unit MyGrid; interface const n = 7; implementation end.",
		},
	})
}
