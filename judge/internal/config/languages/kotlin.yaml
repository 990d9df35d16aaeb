languages:
  kotlin:
    extensions: [.kt]
    prepare: kotlin
    # Lambdas and joined strings are compiled as for Java 8, since the newer ways slow a program's start.
    compile: >-
      kotlinc -J-XX:+IgnoreUnrecognizedVMOptions -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData
      -J-Xss64m -J-Xms256m -J-Xmx1g -J-XX:+UseTransparentHugePages -J-XX:CompileThresholdScaling=3
      -J-XX:+UnlockDiagnosticVMOptions -J-XX:-BytecodeVerificationRemote -J-Xlog:disable -J-XX:-PrintWarnings
      -J-Dkotlin.colors.enabled=false -J-Dfile.encoding=UTF-8
      -no-reflect -nowarn -Xdisable-default-scripting-plugin -Xlambdas=class -Xsam-conversions=class -d . {sources}
    run: >-
      java -XX:+UseSerialGC -XX:-UsePerfData -XX:NewRatio=7 -Xms{heap_mb}m -Xmx{heap_mb}m
      -Xss{stack_kb}k -DONLINE_JUDGE=true -cp .:{home}/lib/kotlin-stdlib.jar {class}
    quick_run: {flags: "-XX:TieredStopAtLevel=1", within: 1s}
    time_factor: 2
    read: [/etc/java*]
    out_of_memory: [java.lang.OutOfMemoryError]
    hello: 'fun main() = println("ok")'
