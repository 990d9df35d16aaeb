// Uses the ordinary parts of Java's library, as they have been since Java 8.
import java.math.*;
import java.security.*;
import java.text.*;
import java.time.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.logging.*;
import java.util.stream.*;

public class Library {
    public static void main(String[] args) throws Exception {
        System.out.println(new Random(1).nextInt() + " " + new SecureRandom().nextInt(1));
        System.out.println(SecureRandom.getInstanceStrong().generateSeed(4).length + " " + UUID.randomUUID().version());
        System.out.println(MessageDigest.getInstance("SHA-256").digest(new byte[1])[0]);
        System.out.println(Instant.EPOCH.atZone(ZoneId.of("Asia/Tokyo")) + " " + ZoneId.systemDefault());
        System.out.println(new Date(0) + " " + (LocalDate.now().getYear() > 2000));
        System.out.println(NumberFormat.getInstance(Locale.GERMANY).format(1234.5) + " " + Locale.getDefault());
        System.out.println(String.format("%,.2f %s", 1234.5, "火".getBytes("GBK").length));
        System.out.println("Joe 11624".replaceAll("\\p{L}+\\s", "") + " " + BigInteger.TEN.pow(30).nextProbablePrime());
        ExecutorService pool = Executors.newFixedThreadPool(2);
        System.out.println(pool.submit(() -> IntStream.range(0, 1000).parallel().sum()).get());
        pool.shutdown();
        Logger.getLogger("fire").log(Level.INFO, "to standard error", new Exception("with a trace"));
        System.out.println(Logger.getLogger("").getHandlers().length + " " + new Exception().getStackTrace()[0]);
        System.out.println(java.lang.management.ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() > 0);
        System.out.println(new java.awt.Point(3, 4).distance(0, 0));
        System.out.println("done");
    }
}
