//! A Web Worker that serves requests.

use anyhow::Result;
use parlour_game_arena::Engines;
use parlour_game_erased::Entry;
use parlour_game_runner::{Reply, Request, RequestId};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(module = "/js/thinker.js")]
extern "C" {
    #[wasm_bindgen(js_name = Thinker)]
    type Script;
    #[wasm_bindgen(constructor, js_class = "Thinker")]
    fn new(listener: &Listener) -> Script;
    #[wasm_bindgen(method, js_class = "Thinker")]
    fn serve(this: &Script, id: u64, request: &str);
    #[wasm_bindgen(method, js_class = "Thinker")]
    fn cancel(this: &Script, id: u64) -> bool;
    #[wasm_bindgen(method, js_class = "Thinker")]
    fn dismiss(this: &Script);
}

/// Gets the id of a request, with the bytes of a reply or else the cause of a failure.
type Listener = Closure<dyn FnMut(u64, Vec<u8>, String)>;

/// Dropping it ends the worker.
pub(crate) struct Thinker {
    script: Script,
    _listener: Listener,
}

impl Thinker {
    /// The worker finds the game by the request.
    pub(crate) fn start(_: &Entry, mut reply: impl FnMut(Reply) + 'static) -> Result<Self> {
        let listener = Listener::new(move |id, bytes: Vec<u8>, cause| {
            reply(
                Reply::from_bytes(&bytes)
                    .unwrap_or(Reply { id: RequestId(id), answer: Err(cause) }),
            )
        });
        Ok(Self { script: Script::new(&listener), _listener: listener })
    }

    pub(crate) fn serve(&mut self, request: Request, _: &Engines) {
        let json = serde_json::to_string(&request).expect("plain data always serializes");
        self.script.serve(request.id.0, &json);
    }

    /// Returns whether it had the request.
    pub(crate) fn cancel(&self, id: RequestId) -> bool {
        self.script.cancel(id.0)
    }
}

impl Drop for Thinker {
    fn drop(&mut self) {
        self.script.dismiss();
    }
}
