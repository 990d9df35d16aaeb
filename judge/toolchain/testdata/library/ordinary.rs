use std::backtrace::Backtrace;
use std::collections::HashSet;
use std::io::Read;
use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};
use std::{fs, panic, sync, thread};

fn main() {
    let randomly_hashed: HashSet<u32> = (0..100).collect();
    let mut bytes = [0; 8];
    let read = fs::File::open("/dev/urandom").and_then(|mut device| device.read_exact(&mut bytes));
    println!("random {} {}", randomly_hashed.len(), read.is_ok());

    let start = Instant::now();
    thread::sleep(Duration::from_millis(1));
    println!("clocks {} {}", start.elapsed() > Duration::ZERO, SystemTime::now() > UNIX_EPOCH);
    println!("text {}, big {}", "straße".to_uppercase(), 1u128 << 100);

    let (sender, receiver) = sync::mpsc::channel();
    let worker = thread::Builder::new().name("worker".into()).stack_size(64 << 20);
    worker.spawn(move || sender.send(49).unwrap()).unwrap().join().unwrap();
    println!("thread {}, processors {}", receiver.recv().unwrap(), thread::available_parallelism().is_ok());

    eprintln!("note");
    println!("panic {}", panic::catch_unwind(|| panic!("caught")).is_err());
    println!("trace {}", Backtrace::force_capture().to_string().contains("main"));
    println!("done");
}
