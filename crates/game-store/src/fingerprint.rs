//! Short names for contents, which every build of Parlour works out alike: 64-bit FNV-1a.

use std::fs::File;
use std::hash::Hasher;
use std::io::{self, BufRead, BufReader};
use std::path::Path;

use fnv::FnvHasher;

use crate::StorageError;

/// Sixteen hexadecimal digits that stand for `bytes`.
pub fn fingerprint(bytes: impl AsRef<[u8]>) -> String {
    of_stream(bytes.as_ref()).expect("memory can be read")
}

/// The same for a file on a disk, of any size.
pub fn fingerprint_of_file(path: &Path) -> Result<String, StorageError> {
    File::open(path).map(BufReader::new).and_then(of_stream).map_err(StorageError::of("read", path))
}

fn of_stream(mut stream: impl BufRead) -> io::Result<String> {
    let mut hasher = FnvHasher::default();
    while let chunk @ [_, ..] = stream.fill_buf()? {
        hasher.write(chunk);
        let length = chunk.len();
        stream.consume(length);
    }
    Ok(format!("{:016x}", hasher.finish()))
}
