//! The program as a Web Worker runs it.

use parlour_game_erased::Registry;
use parlour_game_runner::{Reply, Request, Worker};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(module = "/js/worker.js")]
extern "C" {
    #[wasm_bindgen(js_name = isWorker)]
    pub(super) fn is_worker() -> bool;
    #[wasm_bindgen(js_name = onRequest)]
    fn on_request(serve: JsValue);
    #[wasm_bindgen(js_name = sendReply)]
    fn send_reply(bytes: Vec<u8>);
    #[wasm_bindgen(js_name = sendCrash)]
    fn send_crash(cause: &str);
}

/// Answers each request that comes. The page stops a search by ending the whole worker.
pub(super) fn serve(registry: Registry) {
    // WebAssembly cannot catch a panic, so the cause goes out before the worker dies.
    std::panic::set_hook(Box::new(|panic| {
        send_crash(panic.payload_as_str().unwrap_or("no cause given"))
    }));
    let mut worker = None;
    let serve = move |json: String| -> Result<(), JsError> {
        let request: Request = serde_json::from_str(&json)?;
        let entry = registry.find(&request.game.game)?;
        let (engines, cancel) = Default::default();
        let reply = &mut |reply: Reply| send_reply(reply.to_bytes());
        worker
            .get_or_insert_with(|| Worker::new(entry.clone()))
            .serve(request, &engines, &cancel, reply);
        Ok(())
    };
    on_request(Closure::<dyn FnMut(String) -> Result<(), JsError>>::new(serve).into_js_value());
}
