languages:
  java:
    extensions: [.java]
    prepare: java
    compile: >-
      javac -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData -J-Xss64m
      -J-Xms128m -J-XX:+UseTransparentHugePages -J-XX:CompileThresholdScaling=3 -proc:none -nowarn -encoding UTF-8 -d . {sources}
    run: >-
      {home}/bin/java -XX:+UseSerialGC -XX:-UsePerfData -XX:NewRatio=7 -Xms{heap_mb}m -Xmx{heap_mb}m
      -Xss{stack_kb}k -DONLINE_JUDGE=true -cp . {class}
    time_factor: 2
    version: -version
    read: ["{home}/conf", "{home}/release", /etc/java*]
    out_of_memory: [java.lang.OutOfMemoryError]
    hello: 'class Hello { public static void main(String[] a) { System.out.println("ok"); } }'
