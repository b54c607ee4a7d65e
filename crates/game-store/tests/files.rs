//! Reading and writing files.

use std::fs;
use std::path::{Path, PathBuf};

use parlour_game_store::{Claim, Draft, files};

#[test]
fn files_are_read_in_any_usual_encoding_up_to_the_limit() {
    let utf16 = |text: &str, order: fn(u16) -> [u8; 2]| -> Vec<u8> {
        text.encode_utf16().flat_map(order).collect()
    };
    let marked = "\u{feff}bid £1";
    for bytes in [
        utf16(marked, u16::to_le_bytes),
        utf16(marked, u16::to_be_bytes),
        marked.into(),
        "bid £1".into(),
    ] {
        assert_eq!(files::read_stream(&bytes[..]).unwrap(), "bid £1");
    }
    let unmarked = files::read_stream(&utf16("pass", u16::to_le_bytes)[..]).unwrap_err();
    assert_eq!(
        unmarked.to_string(),
        "it is not plain text, from line 1 on; if it is meant to be, save it as UTF-8"
    );
    let refusal = files::read_stream(&b"pass\nbid \xa31"[..]).unwrap_err().to_string();
    assert!(refusal.starts_with("it is not plain text, from line 2 on"), "{refusal}");
    assert_eq!(
        files::read_stream(std::io::repeat(b' ')).unwrap_err().to_string(),
        "it is larger than 8 MB"
    );
}

#[test]
fn a_read_only_file_is_not_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.json");
    files::write(&path, "old").unwrap();
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    assert!(files::write(&path, "new").unwrap_err().to_string().ends_with("it is read-only"));
    assert_eq!(files::read(&path).unwrap(), "old");
}

#[test]
fn of_several_that_write_one_file_at_once_only_one_succeeds() {
    let folder = tempfile::tempdir().unwrap();
    for round in 0..20 {
        let (path, start) = (folder.path().join(round.to_string()), std::sync::Barrier::new(4));
        let write = |text: &'static str| {
            start.wait();
            Claim::new(path.clone(), String::new()).write(text).unwrap().then_some(text)
        };
        let written: Vec<_> = std::thread::scope(|scope| {
            let writers = ["a", "b", "c", "d"].map(|text| scope.spawn(move || write(text)));
            writers.into_iter().filter_map(|writer| writer.join().unwrap()).collect()
        });
        assert_eq!(written, [files::read(&path).unwrap()]);
    }
}

fn contents(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> = fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()).collect();
    paths.sort();
    paths
}

/// Leaves in `folder` what a process does that is killed while it writes `name`.
fn abandon_draft(name: &str, folder: &Path) {
    let elsewhere = tempfile::tempdir().unwrap();
    let _held = Draft::lock(&elsewhere.path().join(name)).unwrap();
    let draft = contents(elsewhere.path()).remove(0);
    fs::write(folder.join(draft.file_name().unwrap()), "half a ga").unwrap();
}

#[test]
fn the_drafts_of_killed_processes_go_with_the_next_write() {
    let folder = tempfile::tempdir().unwrap();
    let [notes, game] = [".parlour-notes", "game.json"].map(|name| folder.path().join(name));
    fs::write(&notes, "mine").unwrap();
    abandon_draft("another.json", folder.path());
    for text in ["first", "second"] {
        abandon_draft("game.json", folder.path());
        files::write(&game, text).unwrap();
        assert_eq!(contents(folder.path()), [notes.clone(), game.clone()]);
        assert_eq!(files::read(&game).unwrap(), text);
    }
}

#[test]
fn a_draft_that_is_being_written_is_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let [first, second] = ["a", "b"].map(|name| folder.path().join(name));
    let draft = Draft::lock(&first).unwrap();
    // Under another name the folder is cleaned again, as another process would.
    fs::create_dir(folder.path().join("sub")).unwrap();
    files::write(&folder.path().join("sub/../b"), "two").unwrap();
    draft.commit(b"one").unwrap();
    assert_eq!([first, second].map(|path| files::read(&path).unwrap()), ["one", "two"]);
}

#[test]
fn every_build_names_a_files_draft_alike() {
    let folder = tempfile::tempdir().unwrap();
    let _draft = parlour_game_store::Draft::lock(&folder.path().join("foobar")).unwrap();
    // The published test vector of 64-bit FNV-1a.
    assert!(folder.path().join(".parlour-draft-85944171f73967e8").exists());
}
