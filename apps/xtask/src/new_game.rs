//! Making a game's crate and registering it, or changing nothing.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

const MAX_NAME_LENGTH: usize = 40;

/// The files of a new crate, with `GAME_ID` and `GAME_TITLE` to fill in.
const TEMPLATES: [(&str, &str); 3] = [
    ("Cargo.toml", include_str!("../template/Cargo.toml.in")),
    ("src/lib.rs", include_str!("../template/lib.rs.in")),
    ("weights.bin", ""),
];

/// One more line in a file that exists.
struct Edit {
    path: PathBuf,
    before: String,
    after: String,
}

impl Edit {
    /// Puts `line` after the first run of lines that start with `sibling`.
    fn adding(path: PathBuf, sibling: &str, line: &str) -> Result<Self> {
        let before =
            fs::read_to_string(&path).with_context(|| format!("cannot read {}", path.display()))?;
        let mut lines: Vec<&str> = before.lines().collect();
        let is_sibling = |line: &&str| line.trim_start().starts_with(sibling);
        let first = lines.iter().position(is_sibling).with_context(|| {
            format!("{} has no line that starts with {sibling}", path.display())
        })?;
        let siblings = lines[first..].iter().copied().take_while(is_sibling).count();
        lines.insert(first + siblings, line);
        let ending = if before.contains("\r\n") { "\r\n" } else { "\n" };
        let after = lines.join(ending) + ending;
        Ok(Self { path, before, after })
    }
}

/// Adds the game `name` to the workspace at `root`.
pub(crate) fn add(root: &Path, name: &str) -> Result<()> {
    check_form(name)?;
    check_free(root, name)?;
    let dependency = format!(
        r#"parlour-{name} = {{ path = "crates/{name}", version = "={}" }}"#,
        env!("CARGO_PKG_VERSION")
    );
    let edits = [
        Edit::adding(root.join("Cargo.toml"), "parlour-", &dependency)?,
        Edit::adding(
            root.join("crates/catalog/Cargo.toml"),
            "parlour-",
            &format!("parlour-{name}.workspace = true"),
        )?,
        Edit::adding(
            root.join("crates/catalog/src/lib.rs"),
            ".with(",
            &format!("        .with(parlour_{}::entry())", name.replace('-', "_")),
        )?,
    ];
    let folder = root.join("crates").join(name);
    write(&folder, name, &edits).inspect_err(|_| {
        fs::remove_dir_all(&folder).ok();
        edits.iter().for_each(|edit| drop(fs::write(&edit.path, &edit.before)));
    })
}

fn check_form(name: &str) -> Result<()> {
    let is_word = |word: &str| {
        !word.is_empty()
            && word.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit())
    };
    ensure!(
        name.split('-').all(is_word) && name.len() <= MAX_NAME_LENGTH,
        "{name:?} will not do: a name is up to {MAX_NAME_LENGTH} lower-case letters, digits and single hyphens, such as tic-tac-toe"
    );
    Ok(())
}

fn check_free(root: &Path, name: &str) -> Result<()> {
    let lock = fs::read_to_string(root.join("Cargo.lock")).unwrap_or_default();
    ensure!(
        fs::symlink_metadata(root.join("crates").join(name)).is_err(),
        "the name is taken: crates/{name} exists"
    );
    ensure!(
        !lock.contains(&format!("name = \"parlour-{name}\"")),
        "the name is taken by the package parlour-{name}"
    );
    Ok(())
}

fn write(folder: &Path, name: &str, edits: &[Edit]) -> Result<()> {
    let title = name
        .split('-')
        .map(|word| word[..1].to_uppercase() + &word[1..])
        .collect::<Vec<_>>()
        .join(" ");
    fs::create_dir_all(folder.join("src"))
        .with_context(|| format!("cannot make {}", folder.display()))?;
    let new = TEMPLATES.map(|(file, text)| {
        (folder.join(file), text.replace("GAME_ID", name).replace("GAME_TITLE", &title))
    });
    let changed = edits.iter().map(|edit| (edit.path.clone(), edit.after.clone()));
    new.into_iter().chain(changed).try_for_each(|(path, text)| {
        fs::write(&path, text).with_context(|| format!("cannot write {}", path.display()))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const FILES: [&str; 4] =
        ["Cargo.toml", "Cargo.lock", "crates/catalog/Cargo.toml", "crates/catalog/src/lib.rs"];

    fn workspace() -> tempfile::TempDir {
        let real = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
        let copy = tempfile::tempdir().unwrap();
        fs::create_dir_all(copy.path().join("crates/catalog/src")).unwrap();
        for file in FILES {
            fs::copy(real.join(file), copy.path().join(file)).unwrap();
        }
        copy
    }

    fn contents(root: &Path) -> (usize, [String; 4]) {
        (
            fs::read_dir(root.join("crates")).unwrap().count(),
            FILES.map(|file| fs::read_to_string(root.join(file)).unwrap()),
        )
    }

    #[test]
    fn a_new_game_is_made_and_registered_once() {
        let root = workspace();
        add(root.path(), "9-mens-morris").unwrap();
        assert!(
            contents(root.path()).1[3].contains("        .with(parlour_9_mens_morris::entry())\n}")
        );
        assert!(
            fs::read_to_string(root.path().join("crates/9-mens-morris/src/lib.rs"))
                .unwrap()
                .contains("\"9 Mens Morris\"")
        );
        let manifest = &contents(root.path()).1[0];
        let (dependencies, profiles) = manifest.split_once("[profile.").unwrap();
        assert!(dependencies.contains("parlour-9-mens") && !profiles.contains("parlour-9-mens"));
        assert!(add(root.path(), "9-mens-morris").unwrap_err().to_string().contains("taken"));
    }

    #[test]
    fn a_bad_or_taken_name_is_refused_with_nothing_changed() {
        let root = workspace();
        let before = contents(root.path());
        for name in [
            "",
            "Go",
            "a b",
            "a_b",
            "../up",
            "a--b",
            "a-",
            "gö",
            &"a".repeat(41),
            "catalog",
            "cli",
            "quoridor",
            "tests",
        ] {
            assert!(add(root.path(), name).is_err(), "{name:?}");
            assert_eq!(contents(root.path()), before);
        }
    }
}
