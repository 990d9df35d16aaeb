package toolchain_test

import (
	"testing"

	"firejudge/judge"
	"firejudge/judge/judgetest"
)

func smallMemory(o *judge.Options) {
	patient(o)
	o.Limits.Memory = 64 << 20
}

func TestRuntimesStartInSmallMemory(t *testing.T) {
	t.Parallel()
	expectAll(t, judgetest.New(t, smallMemory), judge.Accepted, map[string]files{
		"Go":   {"a.go", sevenGo},
		"Java": {"a.java", "class A {" + javaMain + "}"},
		"Node": {"a.js", "console.log(7)"},
	})
}

// The largest requests are beyond any address space, so they fail untouched.
func TestRunningOutOfMemory(t *testing.T) {
	t.Parallel()
	expectAll(t, judgetest.New(t, smallMemory), judge.MemoryLimit, map[string]files{
		"bad_alloc":   {"a.cpp", "char *volatile p; int main() { p = new char[1ULL << 60]; }"},
		"MemoryError": {"a.py", "bytearray(1 << 60)"},
		"Java's heap": {"a.java",
			"class A { public static void main(String[] a) { System.out.println(new int[50_000_000].length); } }"},
		"Node's heap": {"a.js", "const a = []; for (let i = 0; i < 5e6; i++) a.push({i}); console.log(a.length)"},
	})
}

func TestRecursionAMillionDeep(t *testing.T) {
	t.Parallel()
	expectAll(t, judgetest.New(t, patient), judge.Accepted, map[string]files{
		"C++": {"a.cpp", `#include <cstdio>
			int f(int n) { volatile int a[9] = {n}; return n ? f(n - 1) + a[1] : 7; }
			int main() { printf("%d", f(1000000)); }`},
		"Java": {"a.java", `class A {
			static int f(int n) { return n == 0 ? 7 : f(n - 1); }
			public static void main(String[] a) { f(1000000);
				new Thread(null, () -> System.out.println(f(1000000)), "", 1 << 28).start(); }
		}`},
		"Python": {"a.py", `import sys, threading
sys.setrecursionlimit(1 << 21)
threading.stack_size(1 << 28)
def f(n): return f(n - 1) if n else 7
threading.Thread(target=lambda: print(f(10**6))).start()`},
		"Node": {"a.js", "const f = n => n ? f(n - 1) : 7; console.log(f(1e6))"},
		"Go": {"a.go", `package main; import "os"
			func f(n int) string { if n == 0 { return "7" }; return f(n - 1) }
			func main() { os.Stdout.WriteString(f(1e6)) }`},
		"Rust": {"a.rs", `fn f(n: i32) -> i32 { if n == 0 { 7 } else { let r = f(n - 1); unsafe {
			std::ptr::read_volatile(&r) } } }
			fn main() { f(1000000); println!("{}", std::thread::spawn(|| f(1000000)).join().unwrap()); }`},
		"Pascal": {"a.pas", "function f(n: longint): longint; " +
			"begin if n = 0 then f := 7 else f := f(n - 1) xor 1 end; begin writeln(f(1000000)) end."},
	})
}
