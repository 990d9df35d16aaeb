import java.io.*;
import java.util.*;

// Loads the library classes that solutions commonly need, so that they can be archived.
public class RunSample {
    public static void main(String[] args) throws IOException {
        Scanner scanner = new Scanner(System.in);
        scanner.hasNext();
        scanner = new Scanner(new BufferedInputStream(new ByteArrayInputStream("1 2 #J.\n3 4\n".getBytes())));
        int number = scanner.nextInt();
        long total = scanner.nextLong();
        String row = scanner.next() + scanner.nextLine();
        scanner.hasNextLine();
        scanner.hasNextInt();
        scanner.close();

        BufferedReader reader = new BufferedReader(new InputStreamReader(new ByteArrayInputStream(row.getBytes())));
        new StringTokenizer(reader.readLine().trim()).nextToken();
        new StreamTokenizer(reader).nextToken();
        int[] numbers = Arrays.stream("2 1".split("\\s+")).mapToInt(Integer::parseInt).toArray();
        Arrays.sort(numbers);

        List<Collection<Integer>> collections = Arrays.asList(
            new ArrayDeque<Integer>(), new LinkedList<Integer>(), new ArrayList<Integer>(), new Stack<Integer>(),
            new HashSet<Integer>(), new TreeSet<Integer>(), new PriorityQueue<Integer>((a, b) -> a - b));
        for (Collection<Integer> collection : collections) {
            collection.add(number);
            for (int item : collection) {
                total += item;
            }
        }

        PrintWriter out = new PrintWriter(new BufferedWriter(new OutputStreamWriter(System.out)));
        out.print(number + "\n");
        out.println(row + total);
        out.printf("%d %s%n", number, row);
        out.flush();
    }
}
