//! Tiny training runs, through the real program.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use parlour_game_core::{Setup, Timeline};
use parlour_quoridor::Quoridor;

const TINY: &str = "--games 700 --simulations 2 --samples 2000 --sums 128 --gate-games 2 \
                    --final-sums 256 --final-samples 2000";

fn trainer(folder: &Path, arguments: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_parlour-trainer"));
    let game = (!arguments.starts_with("irish-gauge")).then_some("quoridor");
    command.current_dir(folder).args(game).args(arguments.split(' '));
    command.args(TINY.split(' ')).output().unwrap()
}

#[track_caller]
fn succeeds(folder: &Path, arguments: &str) -> String {
    let output = trainer(folder, arguments);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[track_caller]
fn fails(folder: &Path, arguments: &str, cause: &str) {
    let output = trainer(folder, arguments);
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(matches!(output.status.code(), Some(1 | 2)), "{arguments}: {message}");
    assert!(message.contains(cause), "{arguments}: {message}");
}

fn files(run: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let inside = |folder: &Path| fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let paths = inside(run).flat_map(|generation| inside(&generation));
    paths.map(|path| (path.strip_prefix(run).unwrap().into(), fs::read(path).unwrap())).collect()
}

#[test]
fn a_run_in_shards_and_steps_equals_one_in_one_go() {
    let temporary = tempfile::tempdir().unwrap();
    let here = temporary.path();
    succeeds(here, "run whole --generations 2 --jobs 2 --weights whole.bin");

    succeeds(here, "generate parts --shard 2/2");
    assert!(!here.join("parts/generation-000/games-0000.bin").exists());
    assert!(here.join("parts/generation-000/games-0001.bin").exists());
    succeeds(here, "generate parts --shard 1/2");
    succeeds(here, "train parts");
    succeeds(here, "run parts --generations 2");
    let whole = files(&here.join("whole"));
    assert!(whole == files(&here.join("parts")));

    let network = |generation| &whole[Path::new(&format!("generation-00{generation}/network.bin"))];
    assert!(network(2).len() > network(1).len() * 3 / 2, "the last generation is the wide one");
    let champion = &whole[Path::new("generation-002/champion.bin")];
    assert!(fs::read(here.join("whole.bin")).unwrap() == *champion);
}

#[test]
fn a_network_scores_half_against_itself_and_gives_different_legal_openings() {
    let temporary = tempfile::tempdir().unwrap();
    let here = temporary.path();
    succeeds(here, "run new --generations 0 --weights net.bin");
    assert!(succeeds(here, "compare net.bin net.bin").starts_with("50.0%"));

    let position = |opening| {
        let mut game = Timeline::<Quoridor>::new(Setup::standard::<Quoridor>(), 0);
        game.play_list(opening).unwrap();
        assert_eq!(game.ply(), 3);
        format!("{:?}", game.position())
    };
    let openings = succeeds(here, "openings net.bin --count 30 --moves 3");
    assert_eq!(openings.lines().map(position).collect::<BTreeSet<_>>().len(), 30);
    fails(
        here,
        "openings net.bin --count 200 --moves 1",
        "even openings of that length were found",
    );
}

#[test]
fn a_game_with_chance_trains_alike_twice_and_goes_on_from_its_weights() {
    let temporary = tempfile::tempdir().unwrap();
    let here = temporary.path();
    succeeds(here, "irish-gauge run first --generations 3 --weights first.bin");
    succeeds(here, "irish-gauge run again --generations 3 --jobs 2");
    assert!(files(&here.join("first")) == files(&here.join("again")));

    succeeds(here, "irish-gauge run on --start first.bin --generations 0 --weights same.bin");
    assert!(fs::read(here.join("first.bin")).unwrap() == fs::read(here.join("same.bin")).unwrap());
    fails(here, "run other --start first.bin", "not a network for Quoridor");
    fails(here, "irish-gauge openings first.bin", "chance begins it");
}

#[test]
fn bad_input_is_named() {
    let temporary = tempfile::tempdir().unwrap();
    let here = temporary.path();
    fails(here, "train run", "no games to train on");
    fails(here, "gate run", "train a generation first");
    fails(here, "generate run --shard 3/2", "like 2/8");
    fails(here, "run other --hidden 7", "multiple of 64");
    fails(here, "compare none.bin none.bin", "cannot read none.bin");

    let saved = r#"{"format": 1, "game": "quoridor", "players": [], "moves": []}"#;
    fs::write(here.join("game.json"), saved).unwrap();
    fails(
        here,
        "run new --generations 0 --weights game.json",
        "holds something other than weights",
    );
    assert_eq!(fs::read_to_string(here.join("game.json")).unwrap(), saved);

    let games = here.join("run/generation-000/games-0000.bin");
    let game = |players: usize, code: u16| {
        let steps = vec![(code, [0.5_f32; 2], Vec::<(u16, f32)>::new())];
        borsh::to_vec(&vec![(players, steps)]).unwrap()
    };
    let one_move = |code| game(2, code);
    for (bytes, cause) in [
        (vec![9, 0, 1], "games-0000.bin: Unexpected length"),
        (game(9, 0), "not of this game"),
        (one_move(0), "illegal move"),
        (one_move(126), "illegal move"),
        (one_move(255), "illegal move"),
        (one_move(u16::MAX), "illegal move"),
    ] {
        fs::write(&games, bytes).unwrap();
        fails(here, "train run", cause);
    }
    fs::write(here.join("run/generation-000/champion.bin"), "PARLNET1").unwrap();
    fails(here, "generate run", "champion.bin: these are not a network's weights");
}
