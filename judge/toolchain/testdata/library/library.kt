// Uses the ordinary parts of Kotlin's library, and of Java's through it.
package uva.`fun`

import java.time.Instant
import java.time.ZoneId
import java.util.Locale
import java.util.UUID
import java.util.logging.Logger
import kotlin.concurrent.thread
import kotlin.random.Random
import kotlin.system.measureNanoTime

fun main() {
    println("${Random(1).nextInt()} ${Random.nextInt(1)} ${UUID.randomUUID().version()}")
    println(Instant.EPOCH.atZone(ZoneId.of("Asia/Tokyo")))
    println("%,.2f 火".format(Locale.GERMANY, 1234.5))
    println(Regex("""\p{L}+\s""").replace("Joe 11624", "") + " " + 10.toBigInteger().pow(30))
    println(measureNanoTime { thread { println((1..1000).sum()) }.join() } > 0)
    Logger.getLogger("fire").info("to standard error")
    println(runCatching { "fire".toInt() }.exceptionOrNull()!!.stackTrace.last())
    println("done")
}
