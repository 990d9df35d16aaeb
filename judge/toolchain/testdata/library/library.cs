// Uses the ordinary parts of .NET's library.
using System;
using System.Diagnostics;
using System.Globalization;
using System.Linq;
using System.Numerics;
using System.Security.Cryptography;
using System.Text.RegularExpressions;
using System.Threading;
using System.Threading.Tasks;

class Library
{
    static void Main()
    {
        var watch = Stopwatch.StartNew();
        RandomNumberGenerator.Create().GetBytes(new byte[4]);
        Console.WriteLine($"{new Random(1).Next()} {new Random().Next(1)} {Guid.NewGuid().ToString().Length}");
        var epoch = new DateTime(1970, 1, 1, 0, 0, 0, DateTimeKind.Utc);
        Console.WriteLine($"{epoch.ToLocalTime():o} {DateTime.Now.Year > 2000}");
        Console.WriteLine(TimeZoneInfo.FindSystemTimeZoneById("Asia/Tokyo").GetUtcOffset(epoch));
        Console.WriteLine(1234.5.ToString("N1", new CultureInfo("de-DE")) + " " + 1234.5 + " 火");
        Console.WriteLine(Regex.Replace("Joe 11624", @"\p{L}+\s", "") + " " + BigInteger.Pow(10, 30));
        var thread = new Thread(() => Console.WriteLine(Enumerable.Range(0, 1000).AsParallel().Sum()), 1 << 26);
        thread.Start();
        thread.Join();
        Console.WriteLine(Task.Run(() => (watch.ElapsedTicks > 0, 7)).Result);
        Trace.WriteLine("to no listener");
        try
        {
            int.Parse("fire");
        }
        catch (FormatException e)
        {
            Console.Error.WriteLine(e);
            Console.WriteLine(new StackTrace(true).GetFrame(0).GetFileLineNumber());
        }
        Console.WriteLine("done");
    }
}
