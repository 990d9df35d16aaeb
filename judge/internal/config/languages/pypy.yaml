languages:
  pypy:
    extensions: [.pypy]
    prepare: python
    compile: pypy3 -I -S -c "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')" {source}
    run: pypy3 -s -B {source}
    time_factor: 5
    version: --version
    locate: -I -S -c "import sys; print(sys.executable)"
    env: PYTHONHASHSEED=0 PYTHONUTF8=1 OPENBLAS_NUM_THREADS=1
    read: [/etc/pypy3*]
    out_of_memory: [MemoryError]
    missing_module: "ModuleNotFoundError: No module named '([^']+)'"
    hello: print("ok")
