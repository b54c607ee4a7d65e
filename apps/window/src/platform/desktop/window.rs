//! The process: its arguments, its data folder and its window.

use std::cell::Cell;
use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, anyhow, ensure};
use clap::Parser;
use parlour_game_core::text::printable;
use parlour_game_erased::Registry;

use super::{menu_entry, services, sound};
use crate::app::App;

/// Opens the launcher. Games and settings are kept in the platform's data folder, or in
/// PARLOUR_HOME.
#[derive(Parser)]
#[command(name = "parlour", version)]
struct Arguments {
    /// A saved game or a list of moves to open
    file: Option<PathBuf>,
    /// Add Parlour to your menu of applications, on Linux
    #[arg(long, exclusive = true)]
    install_desktop_entry: bool,
    /// Open this game's table where it was left. This is what `cargo dev` runs
    #[arg(long, value_name = "GAME", exclusive = true, hide = true)]
    dev: Option<String>,
}

const WHAT_TO_INSTALL: &str = if cfg!(target_os = "linux") {
    "Parlour needs a desktop session (X11 or Wayland) and OpenGL 2. On Debian or Ubuntu:\n  \
     sudo apt install libgl1 libegl1 libgl1-mesa-dri libxkbcommon-x11-0 libxcursor1 libxi6 libxrandr2"
} else {
    "Parlour needs a desktop session and a graphics driver with OpenGL 2."
};

/// Opens the launcher with the games of `registry`, and returns when its window closes.
pub fn run(registry: Registry) -> ExitCode {
    let arguments = match Arguments::try_parse() {
        Ok(arguments) => arguments,
        Err(usage) => {
            usage.print().ok();
            show_without_console(&usage.to_string());
            return ExitCode::from(usage.exit_code() as u8);
        }
    };
    let result = if arguments.install_desktop_entry {
        menu_entry::install_entry().and_then(|path| {
            Ok(writeln!(std::io::stdout(), "Wrote {}", printable(&path.to_string_lossy()))?)
        })
    } else {
        app(registry, arguments).and_then(open_window)
    };
    let Err(error) = result else { return ExitCode::SUCCESS };
    writeln!(std::io::stderr(), "error: {error:#}").ok();
    show_without_console(&format!("{error:#}"));
    ExitCode::FAILURE
}

/// A program with a window has no console on Windows, unless its output is redirected.
#[cfg(windows)]
fn show_without_console(text: &str) {
    use std::os::windows::io::AsRawHandle;
    if std::io::stdout().as_raw_handle().is_null() && std::io::stderr().as_raw_handle().is_null() {
        rfd::MessageDialog::new().set_title("Parlour").set_description(text).show();
    }
}

#[cfg(not(windows))]
fn show_without_console(_: &str) {}

fn app(registry: Registry, arguments: Arguments) -> Result<App> {
    let home = data_folder()?;
    let Some(id) = arguments.dev else { return Ok(App::new(registry, home, arguments.file)) };
    let entry = registry.find(&id)?.clone();
    Ok(App::for_author(registry, home, entry))
}

fn data_folder() -> Result<PathBuf> {
    let chosen =
        std::env::var_os("PARLOUR_HOME").filter(|folder| !folder.is_empty()).map(PathBuf::from);
    let usual = || {
        directories::ProjectDirs::from("", "", "Parlour").map(|folders| folders.data_dir().into())
    };
    chosen
        .or_else(usual)
        .context("there is no home folder to keep games in; set PARLOUR_HOME to one")
}

fn open_window(app: App) -> Result<()> {
    let viewport = egui::ViewportBuilder::default()
        .with_app_id("parlour")
        .with_icon(menu_entry::window_icon())
        .with_inner_size([1280.0, 720.0])
        .with_min_inner_size([800.0, 560.0]);
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    let has_opened = Cell::new(false);
    let create = Box::new(|created: &eframe::CreationContext<'_>| {
        services::follow_theme(&created.egui_ctx);
        has_opened.set(true);
        Ok(Box::new(app.heard_through(sound::speaker())) as Box<dyn eframe::App>)
    });
    // Some window libraries panic when a system library that they load is missing.
    let run = || eframe::run_native("Parlour", options, create);
    let cause = match parlour_game_ai::catch_crash(run) {
        Ok(Ok(())) => return Ok(()),
        Ok(Err(error)) => without_source_position(&error.to_string()).to_owned(),
        Err(_) => "it stopped with the message above".into(),
    };
    ensure!(!has_opened.get(), "the window has closed: {cause}");
    Err(anyhow!(
        "the window cannot run: {cause}\n{WHAT_TO_INSTALL}\nWithout a desktop, `parlour-cli play` plays in the terminal."
    ))
}

/// The window library puts the file and line of its own source before the cause.
fn without_source_position(error: &str) -> &str {
    error
        .split_once(".rs:")
        .and_then(|(_, rest)| rest.split_once(": "))
        .map_or(error, |(_, cause)| cause)
}
