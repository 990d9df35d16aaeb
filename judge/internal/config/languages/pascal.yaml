languages:
  pascal:
    extensions: [.pas, .pp, .dpr]
    prepare: pascal
    compile: fpc -M{standard} -O2 -dONLINE_JUDGE -l- -v0e -Fu{folder} -Fi{folder} -FE. -osolution {source}
    standards: [fpc, objfpc, delphi]
    run: ./solution
    version: -iV
    read: [/etc/fpc*.cfg]
    out_of_memory: [Runtime error 203, EOutOfMemory]
    hello: begin writeln('ok') end.
    hints:
      - id: windows-unit
        says: 'Can''t find unit ((?i:windows|wincrt|winapi\.windows))\b'
        hint: >-
          The unit ${1} is for Windows only. Remove it from "uses", along with the calls to it.
