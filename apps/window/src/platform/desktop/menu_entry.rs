//! Parlour's place on the desktop: its icon, and its entry in the menu of applications.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use parlour_game_store::files;

const ENTRY: &str = include_str!("../../../assets/parlour.desktop");
const FILE_TYPE: &str = include_str!("../../../assets/parlour.xml");
const ICON: &str = include_str!("../../../assets/parlour.svg");

/// `parlour.svg`, drawn at its own size.
pub(super) fn window_icon() -> egui::IconData {
    eframe::icon_data::from_png_bytes(include_bytes!("../../../assets/parlour.png"))
        .unwrap_or_default()
}

/// Adds this program to the user's menu, and returns where its entry is.
pub(super) fn install_entry() -> Result<PathBuf> {
    ensure!(
        cfg!(all(unix, not(target_os = "macos"))),
        "desktop entries are for Linux and the like"
    );
    let folders = directories::BaseDirs::new().context("there is no home folder")?;
    let program = std::env::current_exe().context("this program cannot find its own file")?;
    let entry = ENTRY.replace("Exec=parlour", &format!("Exec={}", command(&program)?));
    let put = |name: &str, text: &str| -> Result<PathBuf> {
        let path = folders.data_dir().join(name);
        files::make_folder_for(&path)?;
        files::write(&path, text)?;
        Ok(path)
    };
    put("icons/hicolor/scalable/apps/parlour.svg", ICON)?;
    put("mime/packages/parlour.xml", FILE_TYPE)?;
    let path = put("applications/parlour.desktop", &entry)?;
    // Without these tools there are no caches to renew.
    for (tool, folder) in
        [("update-mime-database", "mime"), ("update-desktop-database", "applications")]
    {
        Command::new(tool).arg(folders.data_dir().join(folder)).output().ok();
    }
    Ok(path)
}

/// Desktops look for the first word on the disk before they read `%%` as `%`, so such a path cannot be it.
fn command(program: &Path) -> Result<String> {
    let argument = as_argument(program)?;
    if !argument.contains('%') {
        return Ok(argument);
    }
    Ok(format!("sh -c {} {argument}", as_argument(Path::new(r#"exec "$0" "$@""#))?))
}

/// A desktop reads the line twice: once as a string, and then as a command.
fn as_argument(program: &Path) -> Result<String> {
    let path = program.to_str().filter(|path| !path.contains(char::is_control));
    let path = path.context("a desktop entry cannot hold the path of this program")?;
    let escaped = |c: char| match c {
        '\\' => r"\\\\".into(),
        '"' | '`' | '$' => format!(r"\\{c}"),
        '%' => "%%".into(),
        c => String::from(c),
    };
    Ok(format!("\"{}\"", path.chars().map(escaped).collect::<String>()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_icon_can_be_read() {
        assert_eq!((window_icon().width, window_icon().height), (128, 128));
    }

    #[test]
    fn any_path_stays_one_argument() {
        let written = as_argument(Path::new(r#"/my games/"$5" 100%\parlour"#)).unwrap();
        assert_eq!(written, r#""/my games/\\"\\$5\\" 100%%\\\\parlour""#);
        assert!(command(Path::new("/100%/parlour")).unwrap().starts_with("sh -c "));
        assert!(as_argument(Path::new("/bin\nExec=other")).is_err());
    }
}
