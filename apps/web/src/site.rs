//! The files of the site.
//!
//! Only the page and the service worker have fixed names. The rest lies in a folder that is named
//! after its contents, so no cache can mix two versions.

use std::collections::BTreeMap;
use std::fs;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use cargo_metadata::Metadata;
use flate2::Compression;
use flate2::read::GzEncoder;
use serde_json::{Map, json};
use sha2::{Digest, Sha256};
use wasm_bindgen_cli_support::Bindgen;

use crate::weights;

pub(crate) const PAGE: &str = "index.html";

const FOLDER_PREFIX: &str = "parlour-";

const FIXED: [(&str, &[u8]); 6] = [
    ("load.js", include_bytes!("../site/load.js")),
    ("worker.js", include_bytes!("../site/worker.js")),
    ("weights.js", include_bytes!("../site/weights.js")),
    ("manifest.json", include_bytes!("../site/manifest.json")),
    ("icon.svg", include_bytes!("../site/icon.svg")),
    ("icon.png", include_bytes!("../site/icon.png")),
];

type Files = BTreeMap<String, Vec<u8>>;

pub(crate) struct Site {
    /// The name of this version's folder.
    folder: String,
    /// By their paths, with `/` between the parts.
    pub(crate) files: Files,
}

/// Not every host compresses, so the scripts unpack the large files. Their names do not end in `.gz`,
/// or some hosts would have the browser unpack them first.
fn packed(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut packed = Vec::new();
    GzEncoder::new(bytes, Compression::best()).read_to_end(&mut packed)?;
    Ok(packed)
}

impl Site {
    pub(crate) fn of(program: &Path, metadata: &Metadata) -> Result<Self> {
        let mut bindgen = Bindgen::new();
        bindgen.input_path(program).out_name("program").web(true)?;
        bindgen.remove_name_section(true).remove_producers_section(true);
        let mut output =
            bindgen.generate_output().context("cannot bind the program to the page")?;
        let weights = weights::take(output.wasm_mut(), &weights::files(metadata));
        let program = packed(&output.wasm_mut().emit_wasm())?;
        let facts = format!(
            "export const programBytes = {};\nexport const weightPlaces = {};\n",
            program.len(),
            json!(weights.places)
        );
        let mut files = Files::from([
            ("program.bin".into(), program),
            ("weights.bin".into(), packed(&weights.bytes)?),
            ("program.js".into(), output.js().into()),
            ("facts.js".into(), facts.into()),
        ]);
        let modules = output.local_modules().iter();
        files.extend(modules.map(|(path, text)| (format!("snippets/{path}"), text.clone().into())));
        for (owner, snippets) in output.snippets() {
            let named = |(n, text): (_, &String)| {
                (format!("snippets/{owner}/inline{n}.js"), text.clone().into())
            };
            files.extend(snippets.iter().enumerate().map(named));
        }
        files.extend(FIXED.map(|(name, bytes)| (name.into(), bytes.into())));
        Ok(Self::around(files))
    }

    /// Puts `files` into their folder, and adds the two that lead there.
    fn around(files: Files) -> Self {
        let page = include_str!("../site/index.html");
        let contents = files.iter().flat_map(|(path, bytes)| [path.as_bytes(), bytes]);
        let hash = contents.fold(Sha256::new_with_prefix(page), Sha256::chain_update).finalize();
        let hash: String = hash[..8].iter().map(|byte| format!("{byte:02x}")).collect();
        let folder = format!("{FOLDER_PREFIX}{hash}");
        let mut files: Files =
            files.into_iter().map(|(path, bytes)| (format!("{folder}/{path}"), bytes)).collect();
        let integrity = |bytes| format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(bytes)));
        let hashes = files.iter().map(|(path, bytes)| (path.clone(), integrity(bytes).into()));
        let version = json!({ "folder": folder, "files": Map::from_iter(hashes) });
        let service_worker =
            format!("const VERSION = {version};\n{}", include_str!("../site/offline.js"));
        files.insert("offline.js".into(), service_worker.into());
        files.insert(PAGE.into(), page.replace("{folder}", &folder).into());
        Self { folder, files }
    }

    /// Replaces an earlier version in `out`, and leaves other files alone.
    pub(crate) fn write(&self, out: &Path) -> Result<()> {
        let cannot = |path: &Path| format!("cannot write {}", path.display());
        let is_foreign = |page: String| !page.contains(&format!("src=\"{FOLDER_PREFIX}"));
        let page = out.join(PAGE);
        ensure!(
            !page.exists() || !fs::read_to_string(&page).map_or(true, is_foreign),
            "{} is some other page, so it is left alone; choose another folder",
            page.display()
        );
        // The page comes after what it loads.
        for (path, bytes) in self.files.iter().rev() {
            let path = out.join(path);
            fs::create_dir_all(path.parent().unwrap_or(out)).with_context(|| cannot(&path))?;
            fs::write(&path, bytes).with_context(|| cannot(&path))?;
        }
        for entry in fs::read_dir(out)?.flatten() {
            let name = entry.file_name().to_string_lossy().into_owned();
            let hash = name.strip_prefix(FOLDER_PREFIX).filter(|hash| hash.len() == 16);
            if hash.is_some_and(|hash| u64::from_str_radix(hash, 16).is_ok()) && name != self.folder
            {
                fs::remove_dir_all(entry.path()).with_context(|| cannot(&entry.path()))?;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn site(program: &str) -> Site {
        Site::around(Files::from([("program.bin".into(), program.into())]))
    }

    #[test]
    fn a_new_version_replaces_the_old_and_nothing_else() {
        let out = tempfile::tempdir().unwrap();
        fs::create_dir(out.path().join("parlour-notes")).unwrap();
        let [old, new] = [site("old"), site("new")];
        old.write(out.path()).and_then(|()| new.write(out.path())).unwrap();
        let exists = |name: &str| out.path().join(name).exists();
        assert!(exists(&new.folder) && exists("parlour-notes") && !exists(&old.folder));
        assert!(fs::read_to_string(out.path().join(PAGE)).unwrap().contains(&new.folder));
    }

    #[test]
    fn another_page_is_left_alone() {
        let out = tempfile::tempdir().unwrap();
        fs::write(out.path().join(PAGE), "my page").unwrap();
        assert!(site("").write(out.path()).unwrap_err().to_string().contains("some other page"));
        assert_eq!(fs::read_to_string(out.path().join(PAGE)).unwrap(), "my page");
    }
}
