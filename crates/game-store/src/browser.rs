//! Files in a browser's IndexedDB. They can be used only within a [`transaction`].

use std::cell::Cell;
use std::io::{self, Cursor, Read};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use wasm_bindgen::prelude::*;

use crate::StorageError;

#[wasm_bindgen(module = "/js/files.js")]
extern "C" {
    #[wasm_bindgen(catch)]
    async fn transact(work: &JsValue) -> Result<(), JsValue>;
    #[wasm_bindgen(catch)]
    fn read(path: &str) -> Result<Option<Vec<u8>>, JsValue>;
    #[wasm_bindgen(catch)]
    fn write(path: &str, bytes: Option<Vec<u8>>) -> Result<(), JsValue>;
    #[wasm_bindgen(catch)]
    fn paths(prefix: &str) -> Result<Vec<String>, JsValue>;
    #[wasm_bindgen(js_name = onChangeElsewhere)]
    fn listen(tell: JsValue);
}

/// Calls `tell` when another tab has changed the files, or once this one is seen again after that.
pub fn on_change_elsewhere(tell: impl Fn() + 'static) {
    listen(Closure::<dyn Fn()>::new(tell).into_js_value());
}

/// Runs `work` while no other tab can use the files, and keeps all of its changes or none.
///
/// # Errors
/// If the browser does not keep them.
pub async fn transaction<T: 'static>(work: impl FnOnce() -> T + 'static) -> io::Result<T> {
    let result = Rc::new(Cell::new(None));
    let slot = result.clone();
    transact(&Closure::once_into_js(move || slot.set(Some(work())))).await.map_err(cause)?;
    result.take().ok_or_else(|| io::Error::other("the browser gave up"))
}

/// The script throws its causes as plain words.
fn cause(thrown: JsValue) -> io::Error {
    io::Error::other(thrown.as_string().unwrap_or_else(|| format!("{thrown:?}")))
}

/// The right to replace one file, which the transaction gives.
#[derive(Debug)]
pub struct Draft(PathBuf);

impl Draft {
    /// Begins to replace `path`.
    pub fn lock(path: &Path) -> Result<Self, StorageError> {
        Ok(Self(path.into()))
    }

    /// Replaces the file.
    pub fn commit(self, bytes: &[u8]) -> Result<(), StorageError> {
        put(&self.0, Some(bytes.into())).map_err(StorageError::of("write", &self.0))
    }
}

fn get(path: &Path) -> io::Result<Vec<u8>> {
    read(&path.to_string_lossy()).map_err(cause)?.ok_or(io::ErrorKind::NotFound.into())
}

fn put(path: &Path, bytes: Option<Vec<u8>>) -> io::Result<()> {
    write(&path.to_string_lossy(), bytes).map_err(cause)
}

pub(crate) fn open(path: &Path) -> io::Result<impl Read> {
    get(path).map(Cursor::new)
}

pub(crate) fn files_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let paths = paths(&folder.to_string_lossy()).map_err(cause)?.into_iter().map(PathBuf::from);
    Ok(paths.filter(|path| is_in(path, folder)).collect())
}

pub(crate) fn exists(path: &Path) -> bool {
    get(path).is_ok()
}

pub(crate) use exists as is_file;

pub(crate) fn is_in(file: &Path, folder: &Path) -> bool {
    file.parent() == Some(folder)
}

/// A folder is only a part of its files' names.
pub(crate) fn make_folder(_: &Path) -> io::Result<()> {
    Ok(())
}

pub(crate) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    put(to, Some(get(from)?)).and_then(|()| remove(from))
}

pub(crate) fn remove(path: &Path) -> io::Result<()> {
    put(path, None)
}
