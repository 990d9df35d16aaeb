languages:
  rust:
    extensions: [.rs]
    compile: rustc --edition={standard} -O -C strip=debuginfo --cfg ONLINE_JUDGE -A warnings -o solution {source}
    standards: ["2021", "2024", "2018", "2015"]
    run: ./solution
    version: --version
    locate: --print sysroot
    env: RUST_MIN_STACK={stack_kb}000 # for threads, in bytes
    out_of_memory: [memory allocation of]
    hello: 'fn main() { println!("ok"); }'
    hints:
      - id: external-crate
        says: "(?:can't find crate for|undeclared crate or module|unlinked crate|missing crate) `(proconio|itertools|\
          rand|regex|text_io|num|ndarray|anyhow)`"
        hint: >-
          ${1} is a crate from outside the standard library, and solutions are built without Cargo. Use only std.
