//! Taking the games' weights out of the program, so that the first screen need not wait for them.
//! The site's scripts put them back into its memory.

use std::fs;

use cargo_metadata::Metadata;
use memchr::memmem;
use walrus::ir::Value;
use walrus::{ConstExpr, DataKind, Module};

use crate::compile::is_game_code;

const HEADER: &[u8] = b"{\"fingerprint\":";

/// The weights in pieces, with the address of each in the program, its start among the bytes, and its length.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct Weights {
    pub(crate) bytes: Vec<u8>,
    pub(crate) places: Vec<[usize; 3]>,
}

impl Weights {
    /// A piece that is here already is not sent again.
    fn add(&mut self, address: usize, piece: &[u8]) {
        let start = memmem::find(&self.bytes, piece).unwrap_or_else(|| {
            self.bytes.extend(piece);
            self.bytes.len() - piece.len()
        });
        self.places.push([address, start, piece.len()]);
    }
}

/// The contents of the files that training has written into the games' crates.
pub(crate) fn files(metadata: &Metadata) -> Vec<Vec<u8>> {
    let games = metadata.packages.iter().filter(|it| is_game_code(it));
    let folders = games.filter_map(|it| fs::read_dir(it.manifest_path.parent()?).ok());
    let mut paths: Vec<_> = folders.flatten().flatten().map(|entry| entry.path()).collect();
    paths.retain(|path| path.extension().is_some_and(|it| it == "bin"));
    paths.sort();
    paths
        .iter()
        .filter_map(|path| fs::read(path).ok())
        // The line of ratings before the header stays in the program, since the first screen needs it.
        .filter_map(|mut file| Some(file.split_off(memmem::find(&file, HEADER)?)))
        .collect()
}

/// Leaves zeros wherever `program` holds one of the `files`.
pub(crate) fn take(program: &mut Module, files: &[Vec<u8>]) -> Weights {
    let mut taken = Weights::default();
    for id in program.data.iter().map(|data| data.id()).collect::<Vec<_>>() {
        let data = program.data.get_mut(id);
        let DataKind::Active { offset: ConstExpr::Value(Value::I32(address)), .. } = data.kind
        else {
            continue;
        };
        for file in files {
            for start in memmem::find_iter(&data.value, file).collect::<Vec<_>>() {
                data.value[start..][..file.len()].fill(0);
                // Files with different first lines may hold the same network.
                let (header, network) = file.split_at(memchr::memchr(b'\n', file).unwrap_or(0));
                taken.add(address as usize + start, header);
                taken.add(address as usize + start + header.len(), network);
            }
        }
    }
    taken
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_copy_is_taken_out_and_a_network_is_kept_once() {
        let mut program = Module::default();
        let memory = program.memories.add_local(false, false, 1, None, None);
        let kind = DataKind::Active { memory, offset: ConstExpr::Value(Value::I32(100)) };
        let data = program.data.add(kind, b"a\nnet, b\nnet".into());
        let taken = take(&mut program, &[b"a\nnet".into(), b"b\nnet".into(), b"other".into()]);
        let places = vec![[100, 0, 1], [101, 1, 4], [107, 5, 1], [108, 1, 4]];
        assert_eq!(taken, Weights { bytes: b"a\nnetb".into(), places });
        assert_eq!(program.data.get(data).value, b"\0\0\0\0\0, \0\0\0\0\0");
    }
}
