//! Reading and writing files.

use std::fs;

use parlour_game_core::internal::storage;

#[test]
fn files_are_read_in_any_usual_encoding_up_to_the_limit() {
    for text in ["\u{feff}bid £1", "bid £1"] {
        let utf16 =
            |order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect::<Vec<u8>>();
        for bytes in [utf16(u16::to_le_bytes), utf16(u16::to_be_bytes), text.into()] {
            assert_eq!(storage::read_stream(&bytes[..]).unwrap(), "bid £1");
        }
    }
    let refusal = storage::read_stream(&b"pass\nbid \xa31"[..]).unwrap_err().to_string();
    assert!(refusal.starts_with("line 2 is not text in UTF-8"), "{refusal}");
    assert_eq!(
        storage::read_stream(std::io::repeat(b' ')).unwrap_err().to_string(),
        "it is larger than 8 MB"
    );
}

#[test]
fn a_read_only_file_is_not_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.json");
    storage::write(&path, "old").unwrap();
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    assert!(storage::write(&path, "new").unwrap_err().to_string().ends_with("it is read-only"));
    assert_eq!(storage::read(&path).unwrap(), "old");
}

#[test]
#[cfg(unix)]
fn of_several_that_write_one_file_at_once_only_one_succeeds() {
    let folder = tempfile::tempdir().unwrap();
    for round in 0..20 {
        let (path, start) = (folder.path().join(round.to_string()), std::sync::Barrier::new(4));
        let write = |text: &'static str| {
            start.wait();
            storage::Claim::new(path.clone(), String::new()).write(text).unwrap().then_some(text)
        };
        let written: Vec<_> = std::thread::scope(|scope| {
            let writers = ["a", "b", "c", "d"].map(|text| scope.spawn(move || write(text)));
            writers.into_iter().filter_map(|writer| writer.join().unwrap()).collect()
        });
        assert_eq!(written, [storage::read(&path).unwrap()]);
    }
}
