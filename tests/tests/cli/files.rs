//! What the command line reads and writes: lists as people make them, limits, and saves that fail.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::Output;

use parlour_game_core::Rng;
use parlour_game_core::saved::SavedGame;
use parlour_game_erased::{AnyGame, Perspective};
use parlour_tests::saved_game;

use crate::{command, fails, feed, object, printed, text};

const TWO_PEOPLE: &str = "play quoridor --seat human human --save";

fn told(output: &Output) -> String {
    String::from_utf8_lossy(&output.stderr).into()
}

fn moves(json: &str) -> String {
    SavedGame::from_json(json).unwrap().moves.join(" ")
}

/// The last line of the errors, where a game that could not be saved is.
fn rescued(output: &Output) -> String {
    assert_eq!(output.status.code(), Some(1));
    moves(told(output).lines().last().unwrap())
}

#[test]
fn a_flag_and_a_file_skip_a_title_alike_and_say_so() {
    let list = "Tuesday\n1.E2\te8,\r\n";
    let plain = text("show quoridor --moves e2_e8", "");
    for (output, source) in [
        (feed(command("show quoridor --moves").arg(list), ""), "--moves"),
        (feed(&mut command("show quoridor --file -"), list), "standard input"),
    ] {
        assert_eq!(
            told(&output),
            format!("note: {source}, line 1 is skipped as a title: \"Tuesday\"\n")
        );
        assert_eq!(printed(output), plain);
    }
}

#[test]
fn an_empty_file_is_not_taken_for_a_game_in_silence() {
    fails("show quoridor --file -", "", 0, "note: standard input is empty");
}

#[test]
fn the_error_suggests_the_notation_that_reads_the_list() {
    fails("show quoridor --moves e8_e2", "", 1, "from the top: try --notation rows-from-top");
    let shown = object("show quoridor --moves e8_e2_e6h --notation rows-from-top --json", "");
    assert_eq!(shown, object("show quoridor --moves e2_e8_e3h --json", ""));
    fails("show four-in-a-row --notation rows-from-top", "", 1, "this game has none");
}

#[test]
fn a_name_cannot_steer_a_terminal_or_a_picture() {
    let name = r"名前\u001b[2J\u202e\uffff</text>";
    let game = saved_game("liars-dice", &[], &["human"; 2], "").replace("Ann", name);
    let picture = tempfile::NamedTempFile::new().unwrap();
    let shown = printed(feed(command("show liars-dice --file - --svg").arg(picture.path()), &game));
    assert!(shown.contains(r"名前\u{1b}[2J\u{202e}\u{ffff}</text>"), "{shown}");
    assert!(fs::read_to_string(picture).unwrap().contains(r"名前\u{1b}[2J"));
}

#[test]
fn play_does_not_save_over_other_files() {
    let game = saved_game("quoridor", &[], &["human"; 2], "e2");
    let file = tempfile::NamedTempFile::new().unwrap();
    for kept in
        ["my notes".into(), game.replace("quoridor", "go"), game.replace("t\": 1", "t\": 3")]
    {
        fs::write(&file, &kept).unwrap();
        let output =
            feed(command("play quoridor --seat classic classic --save").arg(file.path()), "");
        assert!(told(&output).contains("it is left as it is"));
        assert_eq!((output.status.code(), fs::read_to_string(&file).unwrap()), (Some(1), kept));
    }
}

#[test]
fn play_keeps_a_game_that_it_does_not_continue_and_says_how_to_resume_it() {
    let folder = tempfile::tempdir().unwrap();
    let play = |arguments: &str, input| feed(command(arguments).current_dir(folder.path()), input);
    let held = |name| moves(&fs::read_to_string(folder.path().join(name)).unwrap());
    let new_game = format!("{TWO_PEOPLE} g.json");
    assert_eq!(told(&play(&new_game, "quit\n")) + &told(&play(&new_game, "e2\nquit\n")), "");
    let note = told(&play(&new_game, "d1\nquit\n"));
    assert!(play(&new_game, "quit\n").status.success());
    assert_eq!(["g.json", "g.1.json", "g.2.json"].map(held), ["", "e2", "d1"]);

    let resume = note.lines().last().unwrap().trim().strip_prefix("parlour-cli ").unwrap();
    assert_eq!(told(&play(resume, "e8\nquit\n")), "");
    assert_eq!(
        (held("g.1.json"), fs::read_dir(folder.path()).unwrap().count()),
        ("e2 e8".into(), 3)
    );
}

#[test]
fn a_picture_replaces_a_picture_and_never_a_game() {
    let folder = tempfile::tempdir().unwrap();
    let show = |arguments: &str| feed(command(arguments).current_dir(folder.path()), "");
    let game = saved_game("quoridor", &[], &["human"; 2], "e2");
    for (kept, flags) in [
        (&*game, " --file g"),
        (&game, ""),
        (&game[..40], ""),
        ("e2 e8", ""),
        ("e8 e2", " --file ./g --notation rows-from-top"),
    ] {
        fs::write(folder.path().join("g"), kept).unwrap();
        let output = show(&format!("show quoridor --svg g{flags}"));
        assert!(
            output.status.code() == Some(1) && told(&output).contains("holds a game"),
            "{kept}"
        );
        assert_eq!(fs::read_to_string(folder.path().join("g")).unwrap(), kept);
    }
    assert!((0..2).all(|_| show("show quoridor --svg board.svg").status.success()));
}

#[test]
#[cfg(unix)]
fn ctrl_c_hands_over_a_game_that_is_not_saved() {
    let folder = tempfile::tempdir().unwrap();
    let mut child = command(TWO_PEOPLE).arg(folder.path().join("gone/game.json")).spawn().unwrap();
    let mut keyboard = child.stdin.take().unwrap();
    keyboard.write_all(b"e2\n").unwrap();
    let mut shown = BufReader::new(child.stdout.take().unwrap()).lines();
    shown.find(|line| line.as_ref().unwrap() == "Player 2 to move.").unwrap().unwrap();
    let interrupt = format!("kill -s INT {}", child.id());
    assert!(
        std::process::Command::new("/bin/sh").args(["-c", &interrupt]).status().unwrap().success()
    );
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(130));
    assert_eq!(moves(told(&output).lines().last().unwrap()), "e2");
}

#[test]
fn play_goes_on_without_its_folder_and_hands_the_game_over_at_the_end() {
    let folder = tempfile::tempdir().unwrap();
    let output =
        feed(command(TWO_PEOPLE).arg(folder.path().join("gone/game.json")), "e2\ne8\nquit\n");
    assert_eq!(
        told(&output).matches("warning: this game is not being saved: cannot write").count(),
        3,
        "once at each prompt"
    );
    assert_eq!(rescued(&output), "e2 e8");
}

#[test]
fn play_leaves_a_file_that_another_program_has_changed() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.json");
    let mut child = command(TWO_PEOPLE).arg(&file).spawn().unwrap();
    let mut shown = BufReader::new(child.stdout.take().unwrap()).lines();
    shown.find(|line| line.as_ref().unwrap().ends_with("to move.")).unwrap().unwrap();
    fs::write(&file, "theirs").unwrap();
    child.stdin.take().unwrap().write_all(b"e2\nquit\n").unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!(
        (rescued(&output), fs::read_to_string(file).unwrap()),
        ("e2".into(), "theirs".into())
    );
}

/// The command line under a shell's `ulimit`.
#[cfg(target_os = "linux")]
fn limited(limit: &str, arguments: &str, file: &std::path::Path) -> Output {
    let script = format!(r#"trap '' XFSZ; ulimit {limit}; exec "$0" {arguments}"#);
    let mut shell = std::process::Command::new("/bin/sh");
    shell.args(["-c", &script, env!("CARGO_BIN_EXE_test-cli")]).arg(file).output().unwrap()
}

#[test]
#[cfg(target_os = "linux")]
fn when_the_disk_has_no_more_room_the_last_good_save_stays() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.json");
    let output = limited(
        "-f 2",
        r#"play irish-gauge --seat classic classic classic --seed 1 --save "$1""#,
        &file,
    );
    let (whole, kept) = (rescued(&output), moves(&fs::read_to_string(file).unwrap()));
    assert!(!kept.is_empty() && whole.len() > kept.len() && whole.starts_with(&kept));
    assert!(String::from_utf8_lossy(&output.stdout).contains(" win"));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
#[cfg(target_os = "linux")]
fn limits_hold_for_an_endless_stream_and_under_a_memory_cap() {
    for (arguments, cause) in [
        (r#"show quoridor --file "$1""#, "it is larger than 8 MB"),
        (r#"show quoridor --file - < "$1""#, "it is larger than 8 MB"),
        (r#"play quoridor --seat human human < "$1""#, "a line may have at most 4096 bytes"),
        ("perft quoridor --depth 1 --hash 4096", "there is not that much memory"),
        ("perft quoridor --depth 1 --hash 4097", "--hash is at most 4096"),
        ("perft quoridor --depth 1 --threads 257", "--threads is 1 to 256"),
        ("best quoridor --ai strong:threads=257", "threads must be a whole number from 1 to 256"),
    ] {
        let output = limited("-v 200000", arguments, "/dev/zero".as_ref());
        assert!(
            output.status.code() == Some(1) && told(&output).contains(cause),
            "{arguments}: {output:?}"
        );
    }
}

#[test]
fn a_list_of_more_moves_than_a_game_may_have_is_refused() {
    // Four pawns wander, and each step that would end the game is taken back.
    let entry = parlour_quoridor::entry();
    let settings = [("size".into(), "11".into()), ("fences".into(), "0".into())];
    let (mut game, mut rng) = (entry.start(entry.setup(4, &settings).unwrap(), 0), Rng::new(1));
    let mut legal = |game: &dyn AnyGame| {
        let mut legal = game.presentation().report(game.ply(), Perspective::All).legal;
        legal.swap_remove(rng.below(legal.len()))
    };
    while game.ply() < 100_000 {
        game.play(&legal(&*game)).unwrap();
        if game.outcome().is_some() {
            game.cut_at(game.ply().saturating_sub(8));
        }
    }
    let list = game.move_list(None);
    assert_eq!(object("show quoridor --file - --json", &list)["phase"], "play");
    fails("show quoridor --file -", &(list + &legal(&*game)), 1, "at most 100000 moves");
}

/// The system's own `fsync` is replaced by one that fails with `errno`.
#[test]
#[cfg(target_os = "linux")]
fn a_disk_that_cannot_sync_still_saves_but_one_that_fails_to_does_not() {
    let folder = tempfile::tempdir().unwrap();
    for (errno, is_saved) in [("ENOTSUP", true), ("EINVAL", true), ("EIO", false)] {
        let [library, file] = ["so", "json"].map(|it| folder.path().join(errno).with_extension(it));
        let source =
            format!("#include <errno.h>\nint fsync(int fd) {{ errno = {errno}; return -1; }}");
        let mut compiler = std::process::Command::new("cc");
        compiler.args(["-shared", "-fPIC", "-xc", "-", "-o"]).arg(&library);
        assert!(feed(compiler.stdin(std::process::Stdio::piped()), &source).status.success());
        let mut play = command("play quoridor --seat human human --save");
        feed(play.arg(&file).env("LD_PRELOAD", &library), "e2\nquit\n");
        assert_eq!(file.exists(), is_saved, "{errno}");
    }
}
