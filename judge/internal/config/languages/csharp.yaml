languages:
  csharp:
    extensions: [.cs]
    prepare: csharp
    compile: >-
      mcs -optimize+ -debug -unsafe -warn:0 -langversion:experimental -codepage:utf8 -define:ONLINE_JUDGE
      -r:System.Numerics -out:solution.exe {sources}
    run: mono --debug solution.exe
    time_factor: 2
    version: --version
    # Without these mono shares counters through /dev/shm, and after a crash starts a debugger and writes a dump.
    env: MONO_DISABLE_SHARED_AREA=1 MONO_DEBUG=no-gdb-backtrace MONO_CRASH_NOFILE=1
    read: [/etc/mono, "{home}/etc/mono"]
    out_of_memory: [System.OutOfMemoryException, Garbage collector could not allocate]
    hello: 'class Hello { static void Main() { System.Console.WriteLine("ok"); } }'
    hints:
      - id: file-scoped-namespace
        says: 'error CS(?:1525|1514|1644)'
        source: '(?m)^\s*namespace\s+[\w.]+\s*;'
        hint: The judge's compiler knows C# 7. Put braces round the namespace's contents, in place of the semicolon.
      - id: top-level-statements
        says: 'error CS(?:1525|0116)'
        source: '(?m)^(?:Console\.|var |for ?\(|while ?\()'
        hint: The judge's compiler knows C# 7. Put the statements in "static void Main()", inside a class.
      - id: missing-using
        says: 'The name `Console'' does not exist'
        hint: The judge's compiler adds no namespaces by itself. Add "using System;" at the top.
      - id: missing-using
        says: 'Are you missing `([\w.]+)'' using directive'
        hint: The judge's compiler adds no namespaces by itself. Add "using ${1};" at the top.
