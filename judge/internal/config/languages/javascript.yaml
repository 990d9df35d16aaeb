languages:
  javascript:
    extensions: [.js, .mjs, .cjs]
    prepare: node
    compile: node --check {source}
    standards: [cjs, mjs]
    run: node --stack-size={stack_kb} --max-old-space-size={heap_mb} {source}
    time_factor: 2
    version: --version
    locate: -p process.execPath
    env: OPENSSL_CONF=/dev/null
    read: [/usr/share/nodejs]
    out_of_memory: [heap out of memory, Array buffer allocation failed]
    reserves_memory: true
    missing_module: "Cannot find (?:module|package) '([^'./][^']*)'"
    hello: console.log("ok")
    hints:
      - id: browser-function
        says: "ReferenceError: (?:prompt|alert|document|window) is not defined"
        hint: >-
          The program uses something that Node lacks and a browser or another JavaScript shell has. Read the input
          with require("fs").readFileSync(0, "utf8"), and print with console.log.
      - id: shell-function
        says: "ReferenceError: print is not defined"
        hint: Node has no print function. Write console.log.
      - id: shell-readline
        says: "ReferenceError: readline is not defined"
        hint: >-
          Node has no readline until a program imports it. To read all the input,
          write require("fs").readFileSync(0, "utf8").
      - id: require-in-module
        says: "ReferenceError: require is not defined"
        hint: >-
          A file that uses import, export or a top-level await, or that its name or package.json marks as a module,
          has no require. Write import fs from "fs" in place of const fs = require("fs").
      - id: missing-module
        says: "Cannot find (?:module|package) '"
        hint: >-
          The program imports a module that is neither part of Node nor among the files that were judged.
          Check its name, or do without it.
