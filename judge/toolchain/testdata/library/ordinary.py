import asyncio, calendar, concurrent.futures, datetime, decimal, fractions, hashlib, locale, logging
import os, platform, random, re, secrets, sys, threading, time, traceback, unicodedata, uuid, warnings

print(random.Random(7).random(), random.SystemRandom().random() < 1, len(os.urandom(8)))
print(uuid.uuid4().version, uuid.uuid5(uuid.NAMESPACE_DNS, "fire"), len(secrets.token_hex(8)))
print(hashlib.sha256(b"fire").hexdigest(), hashlib.md5(b"fire").hexdigest())

print(time.time() > 0, time.process_time() >= 0, time.perf_counter() > 0, time.localtime(0), time.tzname)
os.environ["TZ"] = "Asia/Tokyo"
time.tzset()
print(datetime.datetime.fromtimestamp(0), calendar.month_name[3])
try:
    import zoneinfo

    print(datetime.datetime.fromtimestamp(0, zoneinfo.ZoneInfo("Europe/Paris")))
except (ImportError, KeyError):
    print("this Python has no time zones")

print(locale.setlocale(locale.LC_ALL, ""), locale.format_string("%d", 1234567, grouping=True))
print(unicodedata.name("火"), "火".encode("gbk"), re.findall(r"\w+", "Joe läuft 火"))
print(2**200, decimal.Decimal(2).sqrt(), fractions.Fraction(6, 8))

with concurrent.futures.ThreadPoolExecutor(4) as pool:
    print(list(pool.map(abs, range(-3, 3))))
thread = threading.Thread(target=print, args=["a thread"])
thread.start()
thread.join()
print(asyncio.run(asyncio.sleep(0, "a coroutine")))

logging.basicConfig(stream=sys.stdout, level=logging.INFO)
logging.info("on %s", platform.system())
warnings.warn("a warning")
try:
    1 // 0
except ZeroDivisionError:
    print(traceback.extract_tb(sys.exc_info()[2])[0].line)
print("done")
