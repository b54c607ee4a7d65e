//! The program as the page runs it.

use std::path::PathBuf;
use std::sync::mpsc::{Receiver, Sender, channel};

use eframe::WebRunner;
use eframe::web_sys::{Event, HtmlCanvasElement};
use egui::{Context, RawInput, Ui};
use parlour_game_erased::Registry;
use parlour_game_store::files::MAX_BACKUP_BYTES;
use parlour_game_store::{on_change_elsewhere, transaction};
use wasm_bindgen::prelude::*;

use super::controls;
use crate::app::synthesis;
use crate::app::{Address, App, Page, Upload};

const SAMPLE_RATE: u32 = 44_100;

#[wasm_bindgen(module = "/js/page.js")]
extern "C" {
    fn canvas() -> JsValue;
    fn site() -> String;
    #[wasm_bindgen(js_name = showAddress)]
    fn show_address(fragment: &str, file: Option<String>, is_step: bool);
    #[wasm_bindgen(js_name = onVisit)]
    fn on_visit(visit: JsValue, close_dialog: JsValue);
    #[wasm_bindgen(js_name = noteDialog)]
    fn note_dialog(is_open: bool);
    #[wasm_bindgen(js_name = onUpload)]
    fn on_upload(most_bytes: u32, take: JsValue);
    #[wasm_bindgen(js_name = askForFile)]
    fn ask_for_file(is_for_settings: bool);
    fn download(name: &str, text: &str);
    fn copy(text: &str, news: &str);
    #[wasm_bindgen(js_name = onCopied)]
    fn on_copied(tell: JsValue);
    #[wasm_bindgen(js_name = warnOnLeaving)]
    fn warn_on_leaving(would_lose: bool);
}

#[wasm_bindgen(module = "/js/sound.js")]
extern "C" {
    fn play(samples: Vec<f32>, rate: u32);
}

// The site's loader has these.
#[wasm_bindgen(js_namespace = parlour)]
extern "C" {
    fn ready();
    fn fail(words: &str);
}

struct ThisPage;

impl Page for ThisPage {
    fn site(&self) -> String {
        site()
    }

    fn show_address(&self, Address { fragment, file }: &Address, is_step: bool) {
        show_address(fragment, file.as_ref().map(|file| file.to_string_lossy().into()), is_step);
    }

    fn note_dialog(&self, is_open: bool) {
        note_dialog(is_open);
    }

    fn ask_for(&self, upload: Upload) {
        ask_for_file(upload == Upload::Settings);
    }

    fn download(&self, name: &str, text: &str) {
        download(name, text);
    }

    fn copy(&self, text: &str, news: &str) {
        copy(text, news);
    }
}

/// What has happened outside the canvas.
enum Deed {
    Visit(Address),
    Upload(Upload, String, Vec<u8>),
    Copied(Option<String>),
    SavedElsewhere,
    BackFromDialog,
}

struct Launcher {
    app: App,
    deeds: Receiver<Deed>,
}

pub(super) async fn open(registry: Registry) {
    // WebAssembly cannot catch a panic.
    std::panic::set_hook(Box::new(|panic| {
        let cause = panic.payload_as_str().unwrap_or("no cause given");
        fail(&format!("Parlour has stopped: {cause}. Your saved games are kept."));
    }));
    match start(registry).await {
        Ok(()) => ready(),
        Err(cause) => fail(&format!("Parlour cannot start: {cause}")),
    }
}

async fn start(registry: Registry) -> Result<(), String> {
    let app = transaction(|| App::new(registry, PathBuf::new(), None)).await;
    let app =
        app.map_err(|error| error.to_string())?.in_page(ThisPage).heard_through(|sound, volume| {
            play(synthesis::samples(sound, volume, SAMPLE_RATE), SAMPLE_RATE)
        });
    let create = |cc: &eframe::CreationContext<'_>| {
        let (sender, deeds) = channel();
        listen(&cc.egui_ctx, sender);
        controls::offer(&cc.egui_ctx);
        Ok(Box::new(Launcher { app, deeds }) as _)
    };
    let runner = WebRunner::new();
    let canvas: HtmlCanvasElement = canvas().unchecked_into();
    let started = runner.start(canvas.clone(), Default::default(), Box::new(create)).await;
    started
        .and_then(|()| act_within_taps(&runner, &canvas))
        .map_err(|thrown| thrown.as_string().unwrap_or_else(|| format!("{thrown:?}")))
}

/// Safari opens the keyboard and the file picker, and writes the clipboard, only while it is handling the tap. eframe
/// sees to that for a mouse, but leaves a touch to the next frame.
fn act_within_taps(runner: &WebRunner, canvas: &HtmlCanvasElement) -> Result<(), JsValue> {
    let document = canvas.owner_document().ok_or("the canvas is not on a page")?;
    runner.add_event_listener(&document, "touchend", |_: Event, runner| {
        if !runner.has_focus() {
            runner.canvas().focus().ok();
        }
        // A box of text takes the keyboard one pass after the tap.
        (0..2).for_each(|_| runner.logic());
    })
}

fn listen(ctx: &Context, deeds: Sender<Deed>) {
    let ctx = ctx.clone();
    let tell = move |deed| {
        deeds.send(deed).ok();
        ctx.request_repaint();
    };
    let [tell_visit, tell_upload, tell_copied, tell_back] = [(); 4].map(|()| tell.clone());
    on_change_elsewhere(move || tell(Deed::SavedElsewhere));
    let copied = move |news| tell_copied(Deed::Copied(news));
    on_copied(Closure::<dyn Fn(Option<String>)>::new(copied).into_js_value());
    let visit = move |fragment, file: Option<String>| {
        tell_visit(Deed::Visit(Address { fragment, file: file.map(Into::into) }))
    };
    on_visit(
        Closure::<dyn Fn(String, Option<String>)>::new(visit).into_js_value(),
        Closure::<dyn Fn()>::new(move || tell_back(Deed::BackFromDialog)).into_js_value(),
    );
    let upload = move |is_for_settings, name, bytes| {
        let upload = if is_for_settings { Upload::Settings } else { Upload::Game };
        tell_upload(Deed::Upload(upload, name, bytes));
    };
    let upload = Closure::<dyn Fn(bool, String, Vec<u8>)>::new(upload);
    on_upload(MAX_BACKUP_BYTES as u32 + 1, upload.into_js_value());
}

impl eframe::App for Launcher {
    fn raw_input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        self.app.raw_input_hook(ctx, input);
    }

    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        for deed in self.deeds.try_iter() {
            match deed {
                Deed::Visit(address) => self.app.visit(address),
                Deed::Upload(upload, name, bytes) => self.app.take_upload(ctx, upload, name, bytes),
                Deed::Copied(news) => self.app.finish_copy(ctx, news.as_deref()),
                Deed::BackFromDialog => self.app.close_dialog(),
                Deed::SavedElsewhere => self.app.follow_other_windows(ctx),
            }
        }
        self.app.update(ctx);
        warn_on_leaving(self.app.has_unsaved_work());
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.app.show(ui);
    }
}
