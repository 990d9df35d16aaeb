// One search with every fire ahead of Joe in the queue, so that a tie goes to the fire.
using System;
using System.Collections.Generic;

class Program
{
    static readonly int[] Down = { -1, 1, 0, 0 };
    static readonly int[] Right = { 0, 0, -1, 1 };

    struct Step
    {
        public int Row, Col, Minute;
    }

    static string Escape(char[][] maze)
    {
        var waiting = new Queue<Step>();
        foreach (char kind in "FJ")
            for (int r = 0; r < maze.Length; r++)
                for (int c = 0; c < maze[r].Length; c++)
                    if (maze[r][c] == kind)
                        waiting.Enqueue(new Step { Row = r, Col = c });

        while (waiting.Count > 0)
        {
            Step at = waiting.Dequeue();
            char kind = maze[at.Row][at.Col];
            for (int way = 0; way < 4; way++)
            {
                int r = at.Row + Down[way];
                int c = at.Col + Right[way];
                bool outside = r < 0 || r >= maze.Length || c < 0 || c >= maze[r].Length;
                if (outside && kind == 'J')
                    return (at.Minute + 1).ToString();
                if (outside || maze[r][c] != '.')
                    continue;
                maze[r][c] = kind;
                waiting.Enqueue(new Step { Row = r, Col = c, Minute = at.Minute + 1 });
            }
        }
        return "IMPOSSIBLE";
    }

    static void Main()
    {
        char[] spaces = { ' ', '\r', '\n' };
        var words = new Queue<string>(Console.In.ReadToEnd().Split(spaces, StringSplitOptions.RemoveEmptyEntries));
        for (int mazes = int.Parse(words.Dequeue()); mazes > 0; mazes--)
        {
            var maze = new char[int.Parse(words.Dequeue())][];
            words.Dequeue();
            for (int r = 0; r < maze.Length; r++)
                maze[r] = words.Dequeue().ToCharArray();
            Console.WriteLine(Escape(maze));
        }
    }
}
