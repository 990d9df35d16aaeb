languages:
  java:
    extensions: [.java]
    prepare: java
    compile: >-
      javac -J-XX:+IgnoreUnrecognizedVMOptions -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData -J-Xss64m
      -J-Xms128m -J-XX:+UseTransparentHugePages -J-XX:CompileThresholdScaling=3
      -J-Xlog:disable -J-XX:-PrintWarnings -proc:none -nowarn -encoding UTF-8 -d . {sources}
    run: >-
      {home}/bin/java -XX:+UseSerialGC -XX:-UsePerfData -XX:NewRatio=7 -Xms{heap_mb}m -Xmx{heap_mb}m
      -Xss{stack_kb}k -DONLINE_JUDGE=true -cp . {class}
    # In a short run, the optimising compiler and the profiling for it take half of the CPU time.
    quick_run: {flags: "-XX:TieredStopAtLevel=1", within: 1s}
    time_factor: 2
    version: -version
    read: [/etc/java*]
    out_of_memory: [java.lang.OutOfMemoryError]
    hello: 'class Hello { public static void main(String[] a) { System.out.println("ok"); } }'
    hints:
      - id: main-outside-a-class
        says: 'class, interface, (?:or enum|enum, or record) expected'
        source: '(?m)^(?:(?:public|static) +)*void +main *\('
        hint: >-
          This form of main needs Java 21, and the judge has an older Java.
          Put "public static void main(String[] args)" inside a class, with the imports that it needs.
      - id: java-25-io
        says: 'symbol: +variable IO\b'
        hint: The class IO needs Java 25, and the judge has an older Java. Use System.out and a Scanner on System.in.
      - id: newer-java
        says: 'is a preview feature|are a preview feature|not supported in -source'
        hint: This uses a feature that the judge's version of Java lacks. Write that line in an older way.
      - id: missing-import
        says: 'symbol: +class (Scanner|Queue|(?:Array)?Deque|(?:Linked|Array)?List|Hash(?:Map|Set)|StringTokenizer)\b'
        hint: ${1} has to be imported. Add "import java.util.*;" at the top.
      - id: missing-import
        says: 'symbol: +class (Buffered(?:Reader|Writer)|InputStreamReader|IOException|PrintWriter|StreamTokenizer)\b'
        hint: ${1} has to be imported. Add "import java.io.*;" at the top.
      - id: library-not-installed
        says: 'package ((?:javafx|org\.junit|org\.apache|com\.google|edu\.princeton|lombok)[\w.]*) does not exist'
        hint: ${1} is not part of Java itself, and the judge does not have it. Remove the import and its uses.
      - id: unreported-exception
        says: 'unreported exception ([\w.]+); must be caught'
        hint: Add "throws ${1}" to the method that holds this line, and to the methods that call it.
      - id: main-signature
        says: 'Error: Main method (?:not found|is not static) in class'
        hint: The judge's Java starts a program only at "public static void main(String[] args)". Declare main so.
      - id: no-console
        says: 'NullPointerException.*java\.io\.Console'
        hint: System.console() is null when input comes from a file, as here. Use a Scanner on System.in.
      - id: no-window
        says: 'java\.awt\.HeadlessException|libawt_xawt'
        hint: The judge has no screen. Read from System.in and print to System.out, without any window.
