//! A mock engine: `test-engine LOG MANNER [LINE]...`. It appends what it hears to LOG, and holds
//! a shared lock on that file for as long as it lives.

use std::fs::File;
use std::io::{self, BufRead, Write};
use std::process::{Command, exit};
use std::thread::sleep;
use std::time::Duration;

/// Long enough for any test to fail, yet a stray process still ends.
const AGES: Duration = Duration::from_secs(300);

fn main() -> io::Result<()> {
    let arguments: Vec<String> = std::env::args().collect();
    let [program, log_path, manner, lines @ ..] = &arguments[..] else { exit(2) };
    if manner == "wrap" {
        return Command::new(program).args([log_path, "hang"]).status().map(drop);
    }
    let mut log = File::options().create(true).read(true).append(true).open(log_path)?;
    log.lock_shared()?;
    for line in io::stdin().lock().lines() {
        let line = line?;
        log.write_all(format!("{line}\n").as_bytes())?;
        match (line.split(' ').next().unwrap_or_default(), manner.as_str()) {
            ("uci", "mute") | ("go", "hang") => sleep(AGES),
            ("uci", "wake-slowly") => {
                sleep(Duration::from_millis(1500));
                println!("uciok");
            }
            ("uci" | "ugi", "declare" | "refuse") => {
                println!("option name Size type spin default 9 min 5 max 9");
                println!("option name Hash Size type spin default 1 min 1 max 64\n{line}ok");
            }
            ("setoption", "refuse") if line.contains("name size") => {
                println!("info string error too small")
            }
            ("setoption", "declare") if line.contains("Threads") => {
                println!("No such option: Threads")
            }
            ("uci", _) => println!("A mock\nid name Mock\nuciok"),
            ("isready", _) => println!("readyok"),
            ("go", "die") => {
                eprintln!("out of cheese");
                exit(3);
            }
            ("go", "flood") => loop {
                io::stdout().write_all(&[b'x'; 4096])?;
            },
            ("go", "chatter") => loop {
                writeln!(io::stdout(), "blah")?;
            },
            ("go", _) => {
                sleep(Duration::from_millis(if manner == "dawdle" { 600 } else { 0 }));
                println!("{}", lines.join("\n"));
            }
            ("quit", _) => break,
            _ => {}
        }
    }
    Ok(())
}
