languages:
  python:
    extensions: [.py]
    prepare: python
    compile:
      - python3
      - -I
      - -S
      - -c
      - &check import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')
      - "{source}"
    run: python3 -s -B {class}
    # Without the site module, no installed package's hook runs. A program that imports such a package then fails,
    # and is run again. One that calls exit() or quit(), which site defines, might catch the NameError and go on.
    quick_run: &quick {flags: -S, within: 3s, unless: '(?m)(?:^|[^.\w]|builtins_*\.)(?:exit|quit) *\('}
    # A linear search that keeps tuples in a dict and a set, all in global variables, needs half of this.
    time_factor: 15
    version: --version
    locate: &locate -I -S -c "import sys; print(sys.executable)"
    env: &env PYTHONHASHSEED=0 PYTHONUTF8=1 OPENBLAS_NUM_THREADS=1
    read: [/etc/python3*]
    out_of_memory: [MemoryError]
    # Python 2's modules match outside the group, since no teacher could install them.
    missing_module: &missing "ModuleNotFoundError: No module named '(?:Queue|c?StringIO|cPickle|([^']+))'"
    hello: print("ok")
    hints: &hints
      - id: python2-print
        says: Missing parentheses in call to 'print'
        hint: A print without parentheses is Python 2, and this judge runs Python 3. Write print(answer).
      - id: python2-except
        says: multiple exception types must be parenthesized
        hint: >-
          An "except" has a comma outside parentheses. Write "except ValueError as error:" to name the exception,
          or "except (ValueError, EOFError):" to catch several.
      - id: python2-raw-input
        says: "NameError: (?:global )?name 'raw_input' is not defined"
        hint: raw_input is Python 2, and this judge runs Python 3. Write input().
      - id: python2-xrange
        says: "NameError: (?:global )?name 'xrange' is not defined"
        hint: xrange is Python 2, and this judge runs Python 3. Write range.
      - id: python2-queue
        says: No module named 'Queue'
        hint: The module Queue is Python 2, and this judge runs Python 3. Write queue, or use collections.deque.
      - id: python2-module
        says: No module named '(?:c?StringIO|cPickle)'
        hint: The modules StringIO, cStringIO and cPickle are Python 2. In Python 3, write io.StringIO or pickle.
      - id: missing-module
        says: "(?m)^ModuleNotFoundError: No module named"
        hint: >-
          The program imports a module that is neither installed for the judge's Python nor among the files that
          were judged. Check its name, install it, or do without it.
      - id: python2-maxint
        says: module 'sys' has no attribute 'maxint'
        hint: sys.maxint is Python 2, and this judge runs Python 3. Write sys.maxsize.
      # Both the line that failed and the last of a file are an input() whose result goes unused.
      - id: closing-input
        says: 'in (?:<module>|main)\n +input\([^()\n]*\) *(?:#.*)?\n(?: +[~^]+\n)?EOFError'
        source: '(?:\A|\n)[ \t]*input\([^()\n]*\)\s*(?:#.*\s*)*(?:(?:if __name__.*\s*)?main\(\)\s*)?\z'
        hint: >-
          An input() whose result is not used found no more input. If it is there to keep a window open,
          remove it: nobody presses Enter on a judge.
      - id: python-recursion
        says: "(?m)^RecursionError: maximum recursion depth exceeded"
        hint: >-
          The calls went deeper than Python's recursion limit, which is about 1,000 unless sys.setrecursionlimit
          raises it. Check that the recursion ends, or use a loop with a queue or a stack.

  # To run every .py file in PyPy, write in the config: languages: {pypy: {extensions: [.py, .pypy]}}
  pypy:
    extensions: [.pypy]
    prepare: python
    compile: [pypy3, -I, -S, -c, *check, "{source}"]
    run: pypy3 -s -B {class}
    quick_run: *quick
    time_factor: 10
    version: --version
    locate: *locate
    env: *env
    read: [/etc/pypy3*]
    out_of_memory: [MemoryError]
    missing_module: *missing
    hello: print("ok")
    hints: *hints
