//! `train`, on games so small that the untrained player is already perfect.

use std::fs;
use std::path::Path;
use std::process::{Child, Command, Stdio};

use parlour_game_ai::training::{Measured, Weights};

use crate::{command, fails, feed};

const BACKGAMMON: &[u8] = include_bytes!("../../../crates/backgammon/weights.bin");

fn train(folder: &Path, arguments: &str) -> Command {
    let mut command = command(&format!("train {arguments} --jobs 1 --dir run"));
    command.current_dir(folder);
    command
}

/// Everything that it printed.
fn told(child: Child) -> String {
    let output = child.wait_with_output().unwrap();
    let told = String::from_utf8([output.stderr, output.stdout].concat()).unwrap();
    assert!(output.status.success(), "{told}");
    told
}

#[test]
fn a_rerun_goes_on_and_weights_that_are_no_better_are_not_written() {
    for game in ["relay", "harvest", "leduc"] {
        let folder = tempfile::tempdir().unwrap();
        let run =
            || told(train(folder.path(), &format!("{game} --minutes 0.0002")).spawn().unwrap());
        let first = run();
        assert!(
            first.contains("generation 1: rating") && first.contains("is unchanged"),
            "{first}"
        );
        let second = run();
        assert!(second.contains("generation") && !second.contains("generation 1:"), "{second}");
        assert!(!folder.path().join("weights.bin").exists());
    }
}

#[test]
fn training_begins_with_what_it_understood_and_a_failure_ends_with_a_remedy() {
    let folder = tempfile::tempdir().unwrap();
    let told = told(train(folder.path(), "harvest --minutes 0.0002").spawn().unwrap());
    for words in
        ["  taken\n", "Moves are scored by 2 terms.", "games a minute", "It has played only"]
    {
        assert!(told.contains(words), "{words}: {told}");
    }
}

#[test]
fn measuring_puts_the_levels_before_the_same_weights() {
    let folder = tempfile::tempdir().unwrap();
    let told =
        told(train(folder.path(), "four-in-a-row --measure --minutes 0.01").spawn().unwrap());
    assert!(told.contains("evenly spaced, and rated 0, "), "{told}");
    let file = fs::read(folder.path().join("weights.bin")).unwrap();
    let ratings = Measured::split(&file).0.unwrap().ratings;
    assert!(ratings.is_sorted() && ratings[7] > 0, "{ratings:?}");
    let shipped = include_bytes!("../../../crates/four-in-a-row/weights.bin");
    assert!(Weights::from_bytes(&file) == Weights::from_bytes(shipped));
    fails("train relay --measure", "", 1, "no weights that fit, so train it first");
    fails("train hearts --measure --minutes 0", "", 1, "--measure needs more than 0 --minutes");
}

#[test]
fn a_budget_spans_restarts_and_the_run_draws_its_curves() {
    let folder = tempfile::tempdir().unwrap();
    let run = |flags| told(train(folder.path(), &format!("relay {flags}")).spawn().unwrap());
    let first = run("--minutes 0.0002 --hours 5");
    let second = run("--minutes 0.0002");
    assert!(
        first.contains("of 5.00 core-hours") && second.contains("of 5.00 core-hours"),
        "{second}"
    );
    let spent = run("--hours 0.000001");
    assert!(!spent.contains("generation") && spent.contains("testing"), "{spent}");
    let run_folder = fs::read_dir(folder.path().join("run")).unwrap().next().unwrap().unwrap();
    let curves = fs::read_to_string(run_folder.path().join("curves.svg")).unwrap();
    assert!(curves.contains("Rating, in Elo") && curves.ends_with("</svg>\n"), "{curves}");
}

#[test]
fn the_first_shard_learns_from_the_games_of_another() {
    let folder = tempfile::tempdir().unwrap();
    let run = |flags| told(train(folder.path(), &format!("relay {flags}")).spawn().unwrap());
    let number_after = |word: &str, line: &str| -> Option<usize> {
        line.split(word).nth(1)?.split(' ').next()?.parse().ok()
    };
    let helper = run("--minutes 0.0005 --shard 2/2");
    let played: usize = helper.lines().filter_map(|line| number_after("played ", line)).sum();
    let leader = run("--minutes 0.0002 --shard 1/2");
    let learned = leader.lines().find_map(|line| number_after("after ", line)).unwrap();
    assert!(played > 0 && learned > played, "{helper}{leader}");
}

#[test]
fn what_cannot_be_trained_is_refused_with_the_cause() {
    fails("train liars-dice", "", 1, "cannot train Liar's Dice: its entry() has no weights");
    fails("train hearts --shard 2/2", "", 1, "cannot have shards; use --jobs");
    fails("train relay --minutes=-1", "", 1, "--minutes is 0 to");
    fails("train relay --minutes nan", "", 1, "--minutes is 0 to");
    fails("train relay --hours 0", "", 1, "--hours is more than 0");
    fails("train relay --hours nan", "", 1, "--hours is more than 0");
    fails("train relay --jobs 0", "", 1, "--jobs is 1 to");
    fails("train relay --shard 3/2", "", 1, "--shard takes I/N");
    fails("train quoridor --network big", "", 1, "beside its main one it has variants");
    fails("train relay --network ../big", "", 1, "beside its main one it has none");
}

#[test]
fn calibrate_sets_stated_chances_against_results() {
    let run = |jobs| {
        let flags = format!("--ai strong:nodes=200 --games 24 --seed 1 --jobs {jobs}");
        crate::text(&format!("calibrate four-in-a-row {flags}"), "")
    };
    let table = run(1);
    assert!(table.contains("The best fit is"), "{table}");
    // From the empty board the games would be alike, and meet only a few of the tenths.
    assert_eq!(table.matches(" to ").count(), 10, "{table}");
    assert_eq!(table, run(2));
    fails("calibrate four-in-a-row --ai random --games 2", "", 1, "states no chances");
    fails("calibrate four-in-a-row --games 0", "", 1, "--games is 1 to");
}

#[test]
fn a_file_that_is_not_weights_is_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("weights.bin");
    fs::write(&file, "my notes").unwrap();
    let output = feed(&mut train(folder.path(), "relay"), "");
    assert!(String::from_utf8(output.stderr).unwrap().contains("weights.bin is left alone"));
    assert_eq!((output.status.code(), fs::read(file).unwrap()), (Some(1), b"my notes".into()));
}

#[test]
fn another_games_weights_are_kept_beside_the_new_ones() {
    let folder = tempfile::tempdir().unwrap();
    let file = |name| folder.path().join(name);
    fs::write(file("weights.bin"), BACKGAMMON).unwrap();
    fs::write(file("weights.bin.1"), "kept before").unwrap();
    let told = told(train(folder.path(), "four-in-a-row --minutes 0").spawn().unwrap());
    // The gate goes by the clock, so on a busy machine nothing may be written.
    let kept = if told.contains("Wrote") { "weights.bin.2" } else { "weights.bin" };
    assert!(told.contains(kept) && fs::read(file(kept)).is_ok_and(|it| it == BACKGAMMON), "{told}");
    assert_eq!(fs::read(file("weights.bin.1")).unwrap(), b"kept before");
}

#[test]
fn a_damaged_checkpoint_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let run = || feed(&mut train(folder.path(), "relay --minutes 0"), "");
    assert!(run().status.success());
    let run_folder = fs::read_dir(folder.path().join("run")).unwrap().next().unwrap().unwrap();
    let file = run_folder.path().join("checkpoint.bin");
    let mut bytes = fs::read(&file).unwrap();
    let among_the_floats = bytes.len() * 3 / 4;
    bytes[among_the_floats..][..4096].fill(0x7f);
    fs::write(&file, &bytes).unwrap();
    let output = run();
    let message = String::from_utf8(output.stderr).unwrap();
    assert!(message.contains("checkpoint.bin; delete it"), "{message}");
    assert!(output.status.code() == Some(1) && fs::read(file).unwrap() == bytes);
}

/// Weights are embedded, so this blanks them in a copy of the program, as a browser has them until
/// they arrive. Other systems may refuse to run a program that was changed.
#[cfg(target_os = "linux")]
#[test]
fn without_weights_every_player_moves_and_a_cube_hint_is_given() {
    const HEADER: &[u8] = br#"{"fingerprint":"#;
    let folder = tempfile::tempdir().unwrap();
    let mut bytes = fs::read(command("games").get_program()).unwrap();
    for at in 0..bytes.len() {
        if bytes[at] == HEADER[0] && bytes[at..].starts_with(HEADER) {
            bytes[at..][..HEADER.len()].fill(0);
        }
    }
    let (blanked, program) = (folder.path().join("blanked"), folder.path().join("program"));
    fs::write(&blanked, bytes).unwrap();
    // Another test's child could inherit a file that is open for writing, which could then not be run.
    let installed = Command::new("install").args([&blanked, &program]).status().unwrap();
    assert!(installed.success());
    let run = |arguments: &str, input| {
        let mut blank = Command::new(&program);
        blank.args(command(arguments).get_args());
        feed(blank.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()), input)
    };
    assert!(!run("openings backgammon --count 1", "").status.success(), "it still has weights");

    for game in crate::object("games --json", "").as_array().unwrap() {
        let id = game["id"].as_str().unwrap();
        let start = match id {
            "backgammon" => "roll_3-1".into(),
            "irish-gauge" => parlour_tests::IRISH_CUBES.replace(' ', "_"),
            "quoridor" | "four-in-a-row" | "chicago-express" => ";".into(),
            _ => continue,
        };
        for ai in game["ais"].as_array().unwrap().iter().map(|ai| ai.as_str().unwrap()) {
            crate::printed(run(&format!("best {id} --moves {start} --ai {ai}:nodes=5"), ""));
        }
    }
    let at_the_cube = "play backgammon --set points=5 --seat human human --moves roll_3-1;8/5;6/5";
    let output = run(at_the_cube, "hint\nquit\n");
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    // Playouts may favour either move, and only the double needs explaining.
    let said = crate::printed(output);
    assert!(said.contains("Hint: roll") || said.contains("That is: double"), "{said}");
}

#[test]
fn openings_are_different_and_legal() {
    let openings = crate::text("openings quoridor --count 3 --length 2 --nodes 50 --seed 1", "");
    let mut lines: Vec<&str> = openings.lines().collect();
    lines.sort_unstable();
    lines.dedup();
    assert_eq!(lines.len(), 3);
    let report = crate::object("match quoridor --ai classic random --openings - --json", &openings);
    assert_eq!(report["games"], 6);
}
