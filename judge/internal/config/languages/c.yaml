languages:
  c:
    extensions: [.c]
    # GCC 14 and clang 16 made errors of these four warnings, and a mark should not depend on the compiler's age.
    compile: >-
      gcc -std={standard} -O2 -DONLINE_JUDGE -pipe -pthread -Wno-error=implicit-function-declaration
      -Wno-error=implicit-int -Wno-error=int-conversion -Wno-error=incompatible-pointer-types
      -idirafter{folder} -o solution {sources} -lm
    # Under C89 itself, a main that ends without "return 0" has a random status. So the last two only
    # imitate it: they free the keywords and library names that came later.
    standards:
      - gnu17
      - gnu2x
      - c99
      - gnu17 -fgnu89-inline -Drestrict=restrict_
      - c99 -U__STDC_VERSION__ -fno-builtin -Drestrict=restrict_ -Dinline=inline_
    run: ./solution
    version: --version
    faster: &faster [[-fuse-ld=gold], [-static], [-s], [-fno-use-linker-plugin], ["-Wl,--build-id=none"]]
    checked: &checked -g -O0 -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS
    env: &sanitizers ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1 UBSAN_OPTIONS=print_stacktrace=1
    hello: "int puts(const char *); int main(void) { return puts(\"ok\") < 0; }"
    hints:
      - &precompiled
        id: visual-studio-header
        says: 'fatal error: ''?((?i:stdafx\.h|pch\.h|targetver\.h))''?(?:: No such file| file not found)'
        hint: >-
          ${1} belongs to a Visual Studio project and is not among the files. Remove the line that includes it, and
          include the standard headers that the program uses.
      - &conio
        id: windows-header
        says: 'fatal error: ''?((?i:conio\.h))''?(?:: No such file| file not found)'
        hint: >-
          ${1} is for DOS and Windows only. Remove the line that includes it, and any getch() or clrscr().
      - &windows
        id: windows-header
        says: "fatal error: '?((?i:windows\\.h|tchar\\.h|io\\.h|direct\\.h|dos\\.h|process\\.h|\
          crtdbg\\.h))'?(?:: No such file| file not found)"
        hint: >-
          ${1} is for Windows only. Remove the line that includes it, and use only the standard library.
      - &tmain
        id: visual-studio-main
        says: '(?:error|undefined)[^\n]*(?:\b_TCHAR\b|[`‘''" ]_?main\b[’''"\n])'
        source: '(?m)^\s*(?:int|void)\s+(?:_tmain|wmain)\s*\('
        hint: >-
          Only Visual Studio starts a program at _tmain or wmain. Write int main() instead.
      - &secure
        id: visual-studio-function
        says: "(?:error: (?:use of undeclared identifier )?[‘']|undefined reference to [`‘']|\
          undefined symbol: )((?:[fs]?scanf|[fs]?printf|gets|strcpy|strcat|fopen|freopen)_s)\\b"
        hint: >-
          ${1} is in Visual Studio's library and not in this one. Use the standard function, such as scanf for
          scanf_s or fgets for gets_s, and mind that its arguments may differ.
      - &int64
        id: visual-studio-type
        says: 'error: [^\n]*[‘'']__int64[’'']'
        hint: >-
          __int64 is Visual Studio's name for long long. Write long long, and %lld in place of %I64d.
      - id: c++-in-a-c-file
        says: "fatal error: '?((?i:iostream|cstdio|cstring|cstdlib|queue|vector|algorithm|\
          bits/stdc\\+\\+\\.h))'?(?:: No such file| file not found)"
        hint: >-
          <${1}> is a C++ header, and a file named .c is compiled as C. Name the file .cpp.
      - &clash
        id: library-name
        says: "error: (?:redefinition of )?[‘'](?:[^\\n’']*[ *&])?([jy][01n]|time|clock|index|rindex|link|read|\
          write|remove|rename|div|exp|log|pow|round|gamma|random|rand|free|exit|signal|pipe|\
          select)\\b[^\\n]* as different kind of [^\\n]*\\n(?:[^\\n]*\\n){0,14}?/[^\\n]*: note: previous"
        hint: >-
          The C library already has a function named ${1}. Give yours another name.
      - id: void-main
        says: '\Aexited with status \d+\z'
        source: '(?m)^\s*void\s+main\s*\('
        hint: >-
          main is declared void, so the program can end with any status, and only 0 counts as success. Write int
          main(void), and end it with return 0.
  cpp:
    extensions: [.cpp, .cc, .cxx, .c++, .C]
    compile: g++ -std={standard} -O2 -DONLINE_JUDGE -pipe -pthread -idirafter{folder} -o solution {sources}
    standards: [gnu++17, gnu++20, gnu++23, gnu++14, gnu++11, gnu++98]
    run: ./solution
    version: --version
    faster: *faster
    # With iostream and queue read, little is left of string, vector and stack.
    precompile:
      - [bits/stdc++.h]
      - [iostream, queue, algorithm, map]
      - [iostream, queue]
      - [queue]
      - [iostream]
    checked: *checked
    env: *sanitizers
    out_of_memory: [std::bad_alloc]
    hello: "#include <cstdio>\nint main() { try { throw 0; } catch (int) { std::puts(\"ok\"); } }"
    hints:
      - *precompiled
      - *conio
      - *windows
      - *tmain
      - *secure
      - *int64
      - id: void-main
        says: 'error: [‘''](?:::)?main[’''] must return [‘'']int'
        hint: >-
          In C++, main must return int, although some compilers allow void. Write int main().
      - *clash
      - id: library-name
        says: 'error: reference to [‘''](\w+)[’''] is ambiguous\n(?:[^\n]*\n){0,14}?[^\n]*candidate[^\n]*std::'
        source: 'using\s+namespace\s+std\b'
        hint: >-
          "using namespace std" brings in the library's own ${1}, which clashes with yours. Give yours another name.
      - id: gets
        says: "error: (?:use of undeclared identifier |unknown type name |no (?:member|template|\
          type) named )?[‘'](gets)[’'](?: was not| is not a| does not name| in namespace| has not been|;|\\n)"
        hint: >-
          gets was removed in C++14. Use fgets or std::getline instead.
      - id: system-pause
        says: "error: (?:use of undeclared identifier |unknown type name |no (?:member|template|\
          type) named )?[‘'](system)[’'](?: was not| is not a| does not name| in namespace| has not been|;|\\n)"
        source: '(?i)system\s*\(\s*"pause"'
        hint: >-
          system is not declared, and system("pause") is for Windows only. Remove the call.
      - id: missing-include
        says: "error: (?:use of undeclared identifier |unknown type name |no (?:member|template|\
          type) named )?[‘'](mem(?:set|cpy|move|cmp)|str(?:len|n?cmp|n?cpy|cat|chr|str|tok))[’'](?: was not|\
           is not a| does not name| in namespace| has not been|;|\\n)"
        hint: >-
          ${1} is not declared where it is used. The standard one needs #include <cstring>.
      - id: missing-include
        says: "error: (?:use of undeclared identifier |unknown type name |no (?:member|template|\
          type) named )?[‘']((?:U?INT|U?LL?ONG|U?SHRT|U?CHAR)_M(?:AX|IN))[’'](?: was not| is not a|\
           does not name| in namespace| has not been|;|\\n)"
        hint: >-
          ${1} is not declared where it is used. The standard one needs #include <climits>.
      - id: missing-include
        says: "error: (?:use of undeclared identifier |unknown type name |no (?:member|template|\
          type) named )?[‘'](u?int(?:8|16|32|64)_t|U?INT(?:8|16|32|64)_M(?:AX|IN))[’'](?: was not| is not a|\
           does not name| in namespace| has not been|;|\\n)"
        hint: >-
          ${1} is not declared where it is used. The standard one needs #include <cstdint>.
      - id: missing-include
        says: "error: (?:use of undeclared identifier |unknown type name |no (?:member|template|\
          type) named )?[‘'](s?scanf|s?n?printf|getchar|putchar|puts|fgets|freopen|stdin|stdout|\
          EOF)[’'](?: was not| is not a| does not name| in namespace| has not been|;|\\n)"
        hint: >-
          ${1} is not declared where it is used. The standard one needs #include <cstdio>.
      - id: missing-include
        says: "error: (?:use of undeclared identifier |unknown type name |no (?:member|template|\
          type) named )?[‘'](malloc|calloc|atoi|qsort)[’'](?: was not| is not a| does not name| in namespace|\
           has not been|;|\\n)"
        hint: >-
          ${1} is not declared where it is used. The standard one needs #include <cstdlib>.
      - id: missing-include
        says: "error: (?:use of undeclared identifier |unknown type name |no (?:member|template|\
          type) named )?[‘'](sqrt|fabs|ceil|hypot)[’'](?: was not| is not a| does not name| in namespace|\
           has not been|;|\\n)"
        hint: >-
          ${1} is not declared where it is used. The standard one needs #include <cmath>.
      - id: missing-include
        says: "error: (?:use of undeclared identifier |unknown type name |no (?:member|template|\
          type) named )?[‘'](assert)[’'](?: was not| is not a| does not name| in namespace| has not been|;|\\n)"
        hint: >-
          ${1} is not declared where it is used. The standard one needs #include <cassert>.
      - id: missing-include
        says: "error: (?:use of undeclared identifier |unknown type name |no (?:member|template|\
          type) named )?[‘'](sort|stable_sort|fill|fill_n|reverse|lower_bound|upper_bound|min_element|\
          max_element)[’'](?: was not| is not a| does not name| in namespace| has not been|;|\\n)"
        hint: >-
          ${1} is not declared where it is used. The standard one needs #include <algorithm>, and is written
          std::${1}.
      - id: missing-include
        says: "error: (?:use of undeclared identifier |unknown type name |no (?:member|template|\
          type) named )?[‘'](cin|cout|cerr|endl)[’'](?: was not| is not a| does not name| in namespace|\
           has not been|;|\\n)"
        hint: >-
          ${1} is not declared where it is used. The standard one needs #include <iostream>, and is written
          std::${1}.
      - id: missing-include
        says: "error: (?:use of undeclared identifier |unknown type name |no (?:member|template|\
          type) named )?[‘'](queue|priority_queue)[’'](?: was not| is not a| does not name| in namespace|\
           has not been|;|\\n)"
        hint: >-
          ${1} is not declared where it is used. The standard one needs #include <queue>, and is written std::${1}.
      - id: missing-include
        says: "error: (?:use of undeclared identifier |unknown type name |no (?:member|template|\
          type) named )?[‘'](numeric_limits)[’'](?: was not| is not a| does not name| in namespace|\
           has not been|;|\\n)"
        hint: >-
          ${1} is not declared where it is used. The standard one needs #include <limits>, and is written std::${1}.
      - id: missing-include
        says: "error: (?:use of undeclared identifier |unknown type name |no (?:member|template|\
          type) named )?[‘'](make_tuple|tie)[’'](?: was not| is not a| does not name| in namespace|\
           has not been|;|\\n)"
        hint: >-
          ${1} is not declared where it is used. The standard one needs #include <tuple>, and is written std::${1}.
      - id: missing-include
        says: "error: (?:use of undeclared identifier |unknown type name |no (?:member|template|\
          type) named )?[‘'](vector|deque|string|map|set|stack|array|bitset|tuple|unordered_map|\
          unordered_set)[’'](?: was not| is not a| does not name| in namespace| has not been|;|\\n)"
        hint: >-
          ${1} is not declared where it is used. The standard one needs #include <${1}>, and is written std::${1}.
