//! The process: its arguments, its data folder and its window.

use std::ffi::OsString;
use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, anyhow};
use parlour_game_core::text::{printable, quoted};
use parlour_game_erased::Registry;

use crate::app::App;
use crate::desktop;

const USAGE: &str = "\
Usage: parlour [FILE]

Opens the launcher, or FILE: a saved game or a list of moves.
Games and settings are kept in the platform's data folder, or in PARLOUR_HOME.

Options:
      --install-desktop-entry  Add Parlour to your menu of applications, on Linux
  -h, --help                   Print this help
  -V, --version                Print the version";

const WHAT_TO_INSTALL: &str = if cfg!(target_os = "linux") {
    "Parlour needs a desktop session (X11 or Wayland) and OpenGL 2. On Debian or Ubuntu:\n  \
     sudo apt install libgl1 libegl1 libgl1-mesa-dri libxkbcommon-x11-0 libxcursor1 libxi6 libxrandr2"
} else {
    "Parlour needs a desktop session and a graphics driver with OpenGL 2."
};

/// Opens the launcher with the games of `registry`, and returns when its window closes.
pub fn run(registry: Registry) -> ExitCode {
    let arguments: Vec<OsString> = std::env::args_os().skip(1).collect();
    let words: Vec<_> = arguments.iter().map(|argument| argument.to_string_lossy()).collect();
    let print = |text: &str| {
        writeln!(std::io::stdout(), "{text}").map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
    };
    let file = match &words[..] {
        [] => None,
        [flag] if flag == "-h" || flag == "--help" => return print(USAGE),
        [flag] if flag == "-V" || flag == "--version" => {
            return print(concat!("parlour ", env!("CARGO_PKG_VERSION")));
        }
        [flag] if flag == "--install-desktop-entry" => {
            return match desktop::install_entry() {
                Ok(path) => print(&format!("Wrote {}", printable(&path.to_string_lossy()))),
                Err(error) => fail(1, format!("{error:#}")),
            };
        }
        [file] if !file.starts_with('-') => Some(PathBuf::from(&arguments[0])),
        [.., unexpected] => {
            return fail(2, format!("unexpected argument {}\n{USAGE}", quoted(unexpected)));
        }
    };
    match open_window(registry, file) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => fail(1, format!("{error:#}")),
    }
}

fn fail(status: u8, message: String) -> ExitCode {
    writeln!(std::io::stderr(), "error: {message}").ok();
    ExitCode::from(status)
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

fn open_window(registry: Registry, file: Option<PathBuf>) -> Result<()> {
    let app = App::new(registry, data_folder()?, file);
    let viewport = egui::ViewportBuilder::default()
        .with_app_id("parlour")
        .with_icon(desktop::window_icon())
        .with_inner_size([1280.0, 720.0])
        .with_min_inner_size([800.0, 560.0]);
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    // Some window libraries panic when a system library that they load is missing.
    let run = || eframe::run_native("Parlour", options, Box::new(|_| Ok(Box::new(Window(app)))));
    let cause = match parlour_game_ai::catch_crash(run) {
        Ok(Ok(())) => return Ok(()),
        Ok(Err(error)) => without_source_position(&error.to_string()).to_owned(),
        Err(_) => "it stopped with the message above".into(),
    };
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

struct Window(App);

impl eframe::App for Window {
    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        self.0.show(ui);
    }
}
