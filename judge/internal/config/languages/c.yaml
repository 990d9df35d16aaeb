languages:
  c:
    extensions: [.c]
    compile: gcc -std={standard} -O2 -DONLINE_JUDGE -pipe -pthread -idirafter{folder} -o solution {sources} -lm
    standards: [gnu17, gnu2x, gnu89, c99, c89]
    run: ./solution
    version: --version
    faster: &faster [[-fuse-ld=gold], [-static], [-s], [-fno-use-linker-plugin], ["-Wl,--build-id=none"]]
    checked: &checked -g -O0 -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS
    env: &sanitizers ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1 UBSAN_OPTIONS=print_stacktrace=1
    hello: "int puts(const char *); int main(void) { return puts(\"ok\") < 0; }"
  cpp:
    extensions: [.cpp, .cc, .cxx, .c++, .C]
    compile: g++ -std={standard} -O2 -DONLINE_JUDGE -pipe -pthread -idirafter{folder} -o solution {sources}
    standards: [gnu++17, gnu++20, gnu++23, gnu++14, gnu++11, gnu++98]
    run: ./solution
    version: --version
    faster: *faster
    precompile: [[bits/stdc++.h], [iostream, queue], [queue], [iostream]]
    checked: *checked
    env: *sanitizers
    out_of_memory: [std::bad_alloc]
    hello: "#include <cstdio>\nint main() { try { throw 0; } catch (int) { std::puts(\"ok\"); } }"
