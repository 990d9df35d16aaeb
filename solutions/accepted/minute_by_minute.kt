// Plays the maze out a minute at a time: the fire takes its step, and then Joe takes his.
class Maze(private val rows: Int, private val cols: Int, private val squares: CharArray) {
    private fun all(kind: Char) = squares.indices.filter { squares[it] == kind }

    private fun onEdge(at: Int) = at < cols || at >= (rows - 1) * cols || at % cols == 0 || at % cols == cols - 1

    // The fire need not enter a square that Joe has reached: whatever lies beyond, he is there first.
    private fun spread(front: List<Int>, kind: Char): List<Int> {
        val next = ArrayList<Int>()
        fun enter(at: Int) {
            if (squares[at] == '.') {
                squares[at] = kind
                next.add(at)
            }
        }
        for (at in front) {
            if (at >= cols) enter(at - cols)
            if (at + cols < squares.size) enter(at + cols)
            if (at % cols > 0) enter(at - 1)
            if (at % cols < cols - 1) enter(at + 1)
        }
        return next
    }

    fun escape(): Int? {
        var fire = all('F')
        var joe = all('J')
        var minute = 1
        while (joe.isNotEmpty()) {
            if (joe.any(::onEdge)) return minute
            fire = spread(fire, 'F')
            joe = spread(joe, 'J')
            minute++
        }
        return null
    }
}

fun main() {
    val words = java.util.StringTokenizer(System.`in`.bufferedReader().readText())
    repeat(words.nextToken().toInt()) {
        val rows = words.nextToken().toInt()
        val cols = words.nextToken().toInt()
        val squares = buildString { repeat(rows) { append(words.nextToken()) } }
        println(Maze(rows, cols, squares.toCharArray()).escape() ?: "IMPOSSIBLE")
    }
}
