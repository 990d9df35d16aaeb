import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Arrays;

// Runs javac once for each list of arguments, where an empty one ends a list, and
// prints the number of each run that succeeds. Every run has a compiler of its own.
class JavacBatch {
    public static void main(String[] args) {
        for (int start = 0, end = 0, run = 0; end < args.length; end++) {
            if (args[end].isEmpty()) {
                String[] own = Arrays.copyOfRange(args, start, end);
                if (com.sun.tools.javac.Main.compile(own, new PrintWriter(new StringWriter())) == 0) {
                    System.out.println(run);
                }
                start = end + 1;
                run++;
            }
        }
    }
}
