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
