//! Telling a script that drives the page what is on the canvas, as `parlour.controls()`.

use egui::accesskit::{Node, Role};
use egui::{Context, FullOutput, Plugin};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(module = "/js/controls.js")]
extern "C" {
    #[wasm_bindgen(js_name = onAsked)]
    fn on_asked(describe: JsValue);
    #[wasm_bindgen(js_name = isAsked)]
    fn is_asked() -> bool;
    fn answer(json: &str);
}

struct Controls;

/// It costs nothing until it is first asked.
pub(super) fn offer(ctx: &Context) {
    ctx.add_plugin(Controls);
    let ctx = ctx.clone();
    let describe = move || {
        ctx.enable_accesskit();
        ctx.request_repaint();
    };
    on_asked(Closure::<dyn Fn()>::new(describe).into_js_value());
}

impl Plugin for Controls {
    fn debug_name(&self) -> &'static str {
        "controls"
    }

    fn output_hook(&mut self, _: &Context, output: &mut FullOutput) {
        if let Some(tree) = output.platform_output.accesskit_update.as_ref().filter(|_| is_asked())
        {
            answer(
                &Value::from_iter(tree.nodes.iter().filter_map(|(_, node)| describe(node)))
                    .to_string(),
            );
        }
    }
}

fn describe(node: &Node) -> Option<Value> {
    let name = node.label().or(node.value()).filter(|_| node.role() != Role::TextRun)?;
    let (place, role) = (node.bounds()?, format!("{:?}", node.role()));
    Some(json!({
        "name": name, "role": role, "isEnabled": !node.is_disabled(), "isLit": node.is_selected() == Some(true),
        "x": place.x0, "y": place.y0, "width": place.width(), "height": place.height(),
    }))
}
